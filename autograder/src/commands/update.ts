import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import type { Updated } from '../student/update/update.ts';
import { typedPath } from '../support/paths.ts';
import { nextText, printBlocks, printJson } from '../support/terminal.ts';
import { printableLine } from '../views/printable.ts';

function print({ stages, labs, solutions, written, removed, kept }: Updated): void {
  const isSame = written.length + removed.length === 0;
  const news = [
    isSame
      ? 'This copy is up to date already.'
      : `Updated: ${counted(written.length, 'given file')} written, and ${removed.length} removed.`,
    ...(stages.length > 0 ? [`New stages: ${stages.join(', ')}`] : []),
    ...(labs.length > 0 ? [`New labs: ${labs.join(', ')}`] : []),
    ...(solutions.length > 0 ? [`New references, for borrow and compare: ${solutions.join(', ')}`] : []),
  ];
  const copies = kept.map(({ path, copy }) => `Your own version of ${path} is now at ${copy}`);
  const restart = isSame ? '' : ' If the workbench is running, start it again.';
  printBlocks(
    news.map(printableLine).join('\n'),
    copies.map(printableLine).join('\n'),
    nextText({ text: `Your work in engine/work is untouched.${restart}`, command: 'npx tilework status' }),
  );
}

async function run(handout: string, options: { older?: boolean; json?: boolean }): Promise<void> {
  const { update } = await import('../student/update/update.ts');
  const updated = await update(loadKit(), typedPath(handout), options.older);
  if (options.json) printJson(updated);
  else print(updated);
}

export function register(program: Command): void {
  program
    .command('update')
    .description('take a newer handout, and keep your work')
    .argument('<handout>', 'the newer handout, as a zip or a folder')
    .option('--older', 'take it even if it is older than this copy')
    .option('--json', 'print what changed as JSON')
    .action(run);
}
