import { availableParallelism } from 'node:os';
import { loadKit } from '@tilework/engine/kit/assembly/stages';
import type { Command } from 'commander';
import { exitCodeOf, startTurbo } from '../support/turbo.ts';

export function register(program: Command): void {
  program
    .command('test')
    .description("prove the course with verify, and run the kit's own tests (npm test)")
    .action(async () => {
      const args = [
        'verify',
        'test',
        '--continue=always',
        `--concurrency=${Math.max(2, availableParallelism() / 2) | 0}`,
      ];
      process.exitCode = await exitCodeOf(startTurbo(loadKit(), args, {}, 'inherit'));
    });
}
