import { loadKit } from '@tilework/engine/kit/stages';
import { type Command, Option } from 'commander';
import { startWorkersEarly } from '../class/pool/workers.ts';
import type { Flags } from '../class/request.ts';
import { assignmentOption, repeatable, wholeNumber, withSourceOptions } from '../support/options.ts';

const MAX_WORKERS = 64;

const EXAMPLES = `
Examples:
  tilework grade                                          your own work, in engine/work
  tilework grade submissions --through 5                  a folder with a folder or a zip for each student
  tilework grade submissions.zip --roster gradebook.csv   a platform's download, and its gradebook
  tilework grade hw1.zip --assignment hw1 --similarity    an assignment of term.yaml, with a search for copies
  tilework grade hw1.zip --assignment hw1 --student s07   one student of it, for a dispute

Run it again to regrade: only what changed is run, and earlier grades stay under history.
It exits with 0 whatever the scores, 1 if the grader failed for someone, and 2 for bad input.`;

async function grade(path: string | undefined, flags: Flags): Promise<void> {
  startWorkersEarly(flags.workers);
  const [{ readRequest }, { lookAtStudent, runGrade }, { progressBar }, { runText }, { resultsText }] =
    await Promise.all([
      import('../class/request.ts'),
      import('../class/run.ts'),
      import('../class/reports/terminal-progress.ts'),
      import('../class/reports/terminal.ts'),
      import('../class/results/results-file.ts'),
    ]);
  const request = readRequest(loadKit(), path, flags);
  if (flags.student !== undefined) {
    const look = await lookAtStudent(request, flags.student);
    const { lookText } = await import('../class/reports/one-student.ts');
    if (look.results.students[0].status === 'grader-error') process.exitCode = 1;
    return console.log(flags.json ? resultsText(look.results).text.trimEnd() : lookText(look));
  }
  const progress = progressBar(process.stderr);
  const run = await runGrade(request, {
    onWait: (holder) =>
      console.error(`Another run (process ${holder}) is grading into the same folder. Waiting for it.`),
    onProgress: progress.update,
  }).finally(progress.stop);
  if (run.results.students.some(({ status }) => status === 'grader-error')) process.exitCode = 1;
  console.log(flags.json ? resultsText(run.results).text.trimEnd() : runText(run));
}

export function register(program: Command): void {
  withSourceOptions(program.command('grade'))
    .description('grade one submission or a class, and fill in the gradebook')
    .option('--out <dir>', 'the folder for the results (default: grades/<assignment, or name of path>)')
    .option('--stage <stage>', 'grade this stage; can be repeated', repeatable)
    .option('--through <stage>', 'grade every stage up to this one')
    .addOption(assignmentOption())
    .option('--roster <file>', 'fill in this gradebook export (CSV); the copy goes in the results folder')
    .option('--column <name>', 'the assignment to fill in, if the roster has several')
    .option('--policy <file>', 'weights, lateness, overrides, rubric, groups and assignments (YAML or JSON)')
    .option('--no-policy', 'drop the policy that the last run in this folder used')
    .option(
      '--marks <paths...>',
      'merge the files that markers saved from the class report, a CSV of scores and outcomes, or a folder of them',
    )
    .option('--add <path>', "add one late submission, named by its student's id; can be repeated", repeatable)
    .addOption(
      new Option(
        '--student <id>',
        "print one student's score and failures, with hidden inputs, and write nothing",
      ).conflicts(['similarity', 'past']),
    )
    .option('--new-seed', 'replace grades that were given under another seed')
    .option('--similarity', 'compare the class with itself and with the right answers of the kit')
    .option('--past <path>', "compare with an earlier term's download too; can be repeated", repeatable)
    .option('--interviews', "make three questions from each student's own code, with their keys")
    .option(
      '--round <number>',
      'make the questions of this round, as for a retake (default: 1)',
      wholeNumber(1, 1000),
    )
    .option('--show-hidden', "show the inputs of hidden checks in students' reports")
    .option('--explain', 'find the line to fix in each failure of a class; one submission always gets that')
    .option(
      '--workers <count>',
      'how many submissions to run at once (default: by the number of cores)',
      wholeNumber(1, MAX_WORKERS),
    )
    .option('--json', 'print results.json, and nothing else')
    .addHelpText('after', EXAMPLES)
    .action(grade);
}
