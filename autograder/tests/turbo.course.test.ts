import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { loadKit } from '@tilework/engine/kit/stages';
import { expect, test } from 'vitest';
import { startTurbo } from '../src/support/processes.ts';
import { tempKit } from './kits.ts';

const kit = loadKit(await tempKit('real'));

async function hashes() {
  const { tasks } = await json(
    startTurbo(kit, ['verify', 'test', 'test:command', 'test:course', '--dry-run=json'], {}, 'pipe').stdout,
  );
  return new Map(
    tasks
      .filter(({ command }) => command !== '<NONEXISTENT>')
      .map(({ taskId, hash }) => [taskId.replace('@tilework/', ''), hash]),
  );
}

let before = await hashes();

/** The tasks that Turbo would run again after a change to this file. */
async function rerunAfter(path) {
  appendFileSync(join(kit.root, path), '\n// changed\n');
  const [old, now] = [before, (before = await hashes())];
  return [...now.keys()].filter((task) => now.get(task) !== old.get(task)).sort();
}

test('nothing runs again while nothing changes', async () => {
  expect(await hashes()).toEqual(before);
});

test.each([
  'engine/work/flip.ts',
  'engine/src/text.ts',
  'autograder/src/core/checks/judge.ts',
  'stages/01-grid/solution/grid.ts',
])("a stage's test runs again after a change to %s", async (path) =>
  expect(await rerunAfter(path)).toContain('stage-flip#test'),
);

test('a change to stage 11 runs only what depends on it', async () => {
  const stages = ['falling', 'tetris', 'tetris-app'].flatMap((name) => [
    `stage-${name}#test`,
    `stage-${name}#verify`,
  ]);
  expect(await rerunAfter('stages/11-falling/tests/inputs.ts')).toEqual([
    'autograder#test:course',
    ...stages,
  ]);
  // The games are played on the references.
  expect(await rerunAfter('stages/11-falling/solution/falling.ts')).toEqual([
    'autograder#test:course',
    'engine#test',
    ...stages,
    'workbench#test',
  ]);
});
