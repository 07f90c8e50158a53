import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { exitCodeOf, startTurbo } from '../support/turbo.ts';

/** Tests start processes of their own, so two tasks at once keep the cores busy. */
const TURBO_ARGS = ['verify', 'test', '--continue=always', '--concurrency=2', '--env-mode=loose'];

async function run(): Promise<void> {
  // Several packages need a browser, and must not each start to install one.
  const { browserPath } = await import('@tilework/engine/testing/browser');
  const env = { TILEWORK_BROWSER: browserPath() };
  process.exitCode = await exitCodeOf(startTurbo(loadKit(), TURBO_ARGS, env, 'inherit'));
}

export function register(program: Command): void {
  program
    .command('test')
    .description("prove the course with verify, and run the kit's own tests (npm test)")
    .action(run);
}
