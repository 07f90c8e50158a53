import { basename, resolve } from 'node:path';
import { leftOutText, stageAmong } from '@tilework/engine/assembly/course';
import { isRequired, type Stage } from '@tilework/engine/assembly/stage';
import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { scoreStudents } from '../class/scores/scores.ts';
import { NO_POLICY } from '../policy/policy.ts';
import { gradeClass } from '../class/pool/grade-class.ts';
import { stageTaskText } from '../class/reports/stage-task.ts';
import { type Flags, readRequest, readSubmissions } from '../class/request.ts';
import type { Submission } from '../submission/submission.ts';
import { withSourceOptions } from '../support/options.ts';

function leavesOut({ status, files }: Submission, { file }: Stage): boolean {
  return status === 'missing' || (status === 'received' && !Object.hasOwn(files, file));
}

/** Turbo starts this in a stage's folder, so a path counts from the kit's root. */
async function gradeStage(path: string | undefined, flags: Flags): Promise<void> {
  const kit = loadKit();
  const leftOut = stageAmong(kit.leftOut, basename(process.cwd()));
  if (leftOut) return console.log(leftOutText(leftOut));
  const fromRoot = path && resolve(kit.root, path);
  const request = readRequest(kit, fromRoot, { ...flags, stage: [basename(process.cwd())] });
  const [stage] = request.stages;
  const { submissions: all } = await readSubmissions(request, []);
  const submissions = all.filter((each) => isRequired(stage) || !leavesOut(each, stage));
  const without = all.length - submissions.length;
  if (without > 0)
    console.log(
      `${stage.id} is optional, and not started${all.length > 1 ? ` by ${without} of ${all.length}` : ''}`,
    );
  // Turbo runs the stages side by side, so each has one thread.
  const verdicts = await gradeClass(kit, request.stages, submissions, { workers: 1 });
  const { students } = scoreStudents(submissions, verdicts, { policy: NO_POLICY });
  for (const student of students) console.log(stageTaskText(verdicts.stages[0], student, all.length === 1));
  if (students.some(({ status }) => status === 'grader-error')) process.exitCode = 1;
}

export function register(program: Command): void {
  const command = program
    .command('grade-task', { hidden: true })
    .description("print one stage's score; it is each stage's task in: npx turbo run grade");
  withSourceOptions(command).action(gradeStage);
}
