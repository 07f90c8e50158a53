import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { printableLine } from '../views/printable.ts';

async function run(file: string): Promise<void> {
  const { runFile } = await import('../student/run-file.ts');
  const errorLines = await runFile(loadKit(), file);
  if (errorLines.length === 0) return;
  console.error(errorLines.map(printableLine).join('\n'));
  process.exitCode = 1;
}

export function register(program: Command): void {
  program
    .command('run')
    .description('run a file of your own in engine/work, to try an example or a challenge')
    .argument('<file>', 'such as scratch.ts; Ctrl+C stops it')
    .action(run);
}
