import { join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import { type Kit, loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { checkPathForVite } from '../../bin/install.js';
import { readPackageFile } from '../author/package-file.ts';
import { upgradeStages } from '../author/upgrade-stages.ts';
import { testFilesOf } from '../course/plain-tests/read.ts';
import { exitCodeOf, startTurbo } from '../support/processes.ts';

/** Tests start processes of their own, so two tasks at once keep the cores busy. */
const TURBO_FLAGS = ['--continue=always', '--concurrency=2', '--env-mode=loose'];

/** Turbo's tasks for `npm test`. `verify` runs a stage's checks, so Vitest starts only for a stage that has other tests. */
export function testTasks(kit: Kit): string[] {
  const tested = allStages(kit)
    .filter((stage) => testFilesOf(stage).length > 0)
    .map(({ dir }) => readPackageFile(join(dir, 'package.json')).name);
  const packages = ['@tilework/engine', '@tilework/autograder', '@tilework/workbench', ...tested];
  return ['verify', 'test:command', 'test:course', ...packages.map((name) => `${name}#test`)];
}

async function run(): Promise<void> {
  const kit = loadKit();
  checkPathForVite(kit.root);
  upgradeStages(kit);
  // Turbo reads the packages before any task starts.
  const { addDependencies } = await import('../author/stage-package.ts');
  for (const stage of allStages(kit)) addDependencies(kit, stage);
  // Several packages need a browser, and must not each start to install one.
  const { browserPath } = await import('@tilework/engine/testing/browser');
  const env = { TILEWORK_BROWSER: browserPath() };
  process.exitCode = await exitCodeOf(startTurbo(kit, [...testTasks(kit), ...TURBO_FLAGS], env, 'inherit'));
}

export function register(program: Command): void {
  program
    .command('test')
    .description("prove the course with verify, and run the kit's own tests (npm test)")
    .action(run);
}
