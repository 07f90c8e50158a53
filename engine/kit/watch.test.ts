import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { borrow } from '@tilework/autograder/student/borrow';
import { writeAtomically } from '@tilework/autograder/support/paths';
import { tempDir } from '@tilework/autograder/tests/kits';
import { expect, onTestFinished, test } from 'vitest';
import { readSources } from './files.ts';
import { loadKit } from './stages.ts';
import { watchWork } from './watch.ts';

function watched(files, options) {
  const root = tempDir(files);
  const kit = { ...loadKit(), root, work: join(root, 'work') };
  const seen = [];
  onTestFinished(watchWork(kit, () => seen.push(readSources(kit.work)), options));
  const until = (count) => expect.poll(() => seen.length, { timeout: 30_000, interval: 10 }).toBe(count);
  return { kit, seen, until, file: join(kit.work, 'grid.ts') };
}

test.each([{ poll: false }, { poll: true }])('each way of saving is one change, with %o', async (options) => {
  const { kit, seen, until, file } = watched({ 'work/grid.ts': 'a' }, options);
  writeFileSync(file, 'b');
  await until(1);
  writeAtomically(file, 'c');
  await until(2);

  renameSync(file, `${file}~`);
  await pause(20);
  writeFileSync(file, 'd');
  await until(3);

  writeAtomically(join(kit.work, 'helpers', 'mine.ts'), 'e');
  await until(4);
  rmSync(file);
  await until(5);
  borrow(kit, kit.stages[0]);
  await until(6);
  expect(seen.map((files) => Object.values(files).join(''))).toEqual(['b', 'c', 'd', 'de', 'e', 'e']);
});

test('it polls when the folder cannot be watched', async () => {
  const { seen, until, file } = watched({});
  writeAtomically(file, 'a');
  await until(1);
  expect(seen).toEqual([{ 'grid.ts': 'a' }]);
});
