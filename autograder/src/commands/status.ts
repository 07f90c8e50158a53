import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import { runJson, stageRows } from '../student/terminal/run-text.ts';
import { checkerOf } from '../student/workspace.ts';
import { nextText, printBlocks, printJson } from '../support/terminal.ts';

async function status(options: { json?: boolean }): Promise<void> {
  const run = await checkerOf(loadKit()).progress();
  if (options.json) return printJson(runJson(run));
  const passed = run.stages.filter(({ state }) => state === 'passed').length;
  printBlocks(
    stageRows(run.stages, run.current),
    run.optional.length > 0 && `Optional\n${stageRows(run.optional, run.current)}`,
    `Visible checks pass in ${passed} of ${counted(run.stages.length, 'stage')}. Grading adds hidden checks.`,
    nextText(run.next),
  );
}

export function register(program: Command): void {
  program
    .command('status')
    .description('show your progress, and what to do next')
    .option('--json', 'print it as JSON')
    .action(status);
}
