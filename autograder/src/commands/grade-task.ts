import { basename } from 'node:path';
import { InputError } from '@tilework/engine/kit/files';
import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('grade-task', { hidden: true })
    .description("one stage's part of a grading run; Turbo starts it in the stage's folder")
    .action(async () => {
      const runDir = process.env.TILEWORK_RUN;
      if (runDir === undefined) {
        throw new InputError(
          "A stage's grade task is one part of a run. Start one with: npm run grade -- PATH",
        );
      }
      const { runTask } = await import('../class/pool/task.ts');
      await runTask(runDir, basename(process.cwd()));
    });
}
