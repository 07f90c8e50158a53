import { allStages, leftOutText, stageAmong } from '@tilework/engine/assembly/course';
import { loadKit, primersOf } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { upgradeStages } from '../author/upgrade-stages.ts';
import type { StageProblems, VerifyOptions } from '../author/verify/verify.ts';
import { chooseStages, repeatable, wholeNumber } from '../support/options.ts';
import { printJson } from '../support/terminal.ts';

type VerifyFlags = VerifyOptions & { stage?: string[]; json?: boolean };

function print({ id, problems, warnings }: StageProblems): void {
  console.log(`${problems.length === 0 ? 'ok    ' : 'FAILED'}  stages/${id}`);
  for (const problem of problems) console.log(`  - ${problem.replaceAll('\n', '\n    ')}`);
  for (const warning of warnings) console.log(`  Warning: ${warning}`);
}

async function run({ stage, json, ...options }: VerifyFlags): Promise<void> {
  const kit = loadKit();
  upgradeStages(kit);
  // A primer is stage 0.
  const isPrimer = (typed: string): boolean => /^0+($|-)/.test(typed);
  const asked = stage?.flatMap((list) => list.split(','));
  // Turbo starts every stage's task, left out or not.
  const leftOut = asked?.flatMap((typed) => stageAmong(kit.leftOut, typed.trim()) ?? []) ?? kit.leftOut;
  const named = asked?.filter((typed) => !stageAmong(kit.leftOut, typed.trim()));
  for (const each of json ? [] : leftOut) console.log(leftOutText(each));
  const graded = named?.filter((typed) => !isPrimer(typed));
  const warmUps = named?.some(isPrimer) ? allStages(kit).filter(({ id }) => isPrimer(id)) : [];
  const primers = (named?.some(isPrimer) ?? true) ? primersOf(kit) : [];
  const stages =
    graded === undefined
      ? allStages(kit)
      : [...warmUps, ...(graded.length === 0 ? [] : chooseStages(kit, { stage: graded }))];
  const { verify } = await import('../author/verify/verify.ts');
  const reports: StageProblems[] = [];
  for await (const report of verify(kit, { primers, stages }, options)) {
    reports.push(report);
    if (!json) print(report);
  }
  const failed = reports.filter(({ problems }) => problems.length > 0).length;
  if (json) printJson({ passed: failed === 0, stages: reports, leftOut: leftOut.map(({ id }) => id) });
  else console.log(`verify: ${reports.length - failed} passed, ${failed} failed`);
  process.exitCode = failed === 0 ? 0 : 1;
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('prove the course: its references, starters, checks, known mistakes and lessons')
    .option('--stage <stage>', 'only this stage; can be repeated', repeatable)
    .option(
      '--seeds <count>',
      'also try the right answers under this many other seeds',
      wholeNumber(0, 100_000),
      0,
    )
    .option('--confirm', 'say that what is left to reread after a change to a reference is still true')
    .option('--json', 'print the findings as JSON')
    .action(run);
}
