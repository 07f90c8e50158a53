import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { nextText, printBlocks, printJson } from '../support/terminal.ts';

async function run(name: string, { json, lab }: { json?: boolean; lab?: boolean }): Promise<void> {
  const kit = loadKit();
  const { newStage } = await import('../author/new-stage/new-stage.ts');
  const { id, number, files } = newStage(kit, name, lab ? 'lab' : 'stage');
  if (json) return printJson({ stage: id, files });
  printBlocks(
    [
      `Added stages/${id}. If the workbench is running, start it again to see it.`,
      ...files.map((path) => `  ${path}`),
    ].join('\n'),
    nextText({
      text: 'It holds a small example that works. Make it your own: verify lists what is left, until nothing is.',
      command: `npx tilework verify --stage ${number}`,
    }),
  );
}

export function register(program: Command): void {
  program
    .command('new-stage')
    .description('add the next stage to the course, as a scaffold that verify guides to completion')
    .argument('<name>', "the name of the student's file, such as line-clear")
    .option('--lab', 'add a lab: an optional program with a canvas, listeners and timers')
    .option('--json', 'print what was added as JSON')
    .action(run);
}
