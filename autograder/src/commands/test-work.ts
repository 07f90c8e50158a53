import { availableParallelism } from 'node:os';
import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { startedStages } from '../student/work.ts';
import { exitCodeOf, startTurbo } from '../support/processes.ts';
import { nextText, printBlocks } from '../support/terminal.ts';

async function testWork(): Promise<void> {
  const kit = loadKit();
  const started = startedStages(kit);
  const toDo = kit.stages.filter((stage) => !started.includes(stage));
  // Before any work, the first stage's checks show what there is to do.
  const stages = started.length > 0 ? started : kit.stages.slice(0, 1);
  const args = [
    'test',
    ...stages.map(({ id }) => `--filter=./stages/${id}`),
    `--concurrency=${availableParallelism()}`,
    '--continue=always',
    '--log-order=grouped',
    '--log-prefix=none',
  ];
  // npm's own account of a failed script would bury the failed check.
  const quiet = { npm_config_loglevel: 'silent', ...(!process.stdout.isTTY && { NO_COLOR: '1' }) };
  const env = { TILEWORK_ASSEMBLY: 'yours', ...quiet };
  process.exitCode = await exitCodeOf(startTurbo(kit, args, env, 'inherit'));

  const passed =
    started.length > 0 ? 'Every stage that you have started passes its visible checks.' : 'The set-up works.';
  printBlocks(
    toDo.length > 0 && `To do, and not started yet: ${toDo.map(({ id }) => id).join(', ')}.`,
    process.exitCode === 0
      ? nextText({ text: passed, command: `npx tilework ${toDo.length > 0 ? 'next' : 'submit'}` })
      : nextText({
          text: 'Some checks do not pass yet. Take them one at a time.',
          command: 'npx tilework check',
        }),
  );
}

/** A handout's `test` command. The kit's own proves the course, which takes every reference. */
export function register(program: Command): void {
  program
    .command('test')
    .description('run the visible checks on your work, under Turbo and Vitest (npm test)')
    .action(testWork);
}
