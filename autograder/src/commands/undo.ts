import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { type Done, undo } from '../core/workspace/reset.ts';
import { workspaceOf } from '../student/workspace.ts';
import { nextText, printBlocks, printJson } from '../support/terminal.ts';
import { printableLine } from '../views/printable.ts';

function undoneText({ action, stage, file, kept }: Done): string {
  const outcomes = {
    reset: `Undid the reset of ${stage}: ${file} is as it was before.`,
    borrow: `Undid the borrowing of ${stage}: it runs on your own code again.`,
    return: `Undid the return of ${stage}: it is borrowed again.`,
  };
  const copies = kept.map((copy) => `What you wrote since the reset is kept in ${copy}`);
  return [outcomes[action], ...copies].map(printableLine).join('\n');
}

function run(options: { json?: boolean }): void {
  const undone = undo(workspaceOf(loadKit()));
  if (options.json) return printJson({ undone });
  printBlocks(
    undone ? undoneText(undone) : 'There is no reset or borrow to undo.',
    nextText({ text: 'See where you stand.', command: 'npx tilework status' }),
  );
}

export function register(program: Command): void {
  program
    .command('undo')
    .description('take back the latest reset or borrow; type it again for the one before')
    .option('--json', 'print what was undone as JSON')
    .action(run);
}
