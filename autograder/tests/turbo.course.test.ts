import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { loadKit } from '@tilework/engine/kit/stages';
import { expect, test } from 'vitest';
import { startTurbo } from '../src/support/turbo.ts';
import { tempKit } from './kits.ts';

const kit = loadKit(tempKit());

async function hashOfTask() {
  const args = ['test', '--filter=./stages/02-flip', '--dry-run=json'];
  const { tasks } = await json(startTurbo(kit, args, {}, 'pipe').stdout);
  return tasks[0].hash;
}

test.each([
  'engine/work/flip.ts',
  'engine/src/text.ts',
  'autograder/src/checks/judge.ts',
  'stages/01-grid/solution/grid.ts',
])("Turbo does not replay a stage's test after a change to %s", async (path) => {
  const before = await hashOfTask();
  expect(await hashOfTask()).toBe(before);
  appendFileSync(join(kit.root, path), '\n// changed\n');
  expect(await hashOfTask()).not.toBe(before);
});
