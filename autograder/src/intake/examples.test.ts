import { join } from 'node:path';
import { assemble } from '@tilework/engine/kit/assembly/assemble';
import { findStage } from '@tilework/engine/kit/assembly/stages';
import { expect, test } from 'vitest';
import { Examiner } from '../grading/examiner.ts';
import { buildPack } from '../grading/pack.ts';
import { kit, read } from './fixtures.ts';

const { submissions, unmatched } = await read(join(kit.root, 'autograder', 'examples', 'class'));
const examiners = {};

async function examine(id, stage) {
  examiners[stage] ??= await Examiner.open(await buildPack(kit, findStage(kit, stage), { hidden: true }));
  const { files } = submissions.find((each) => each.id === id);
  return examiners[stage].examine(await assemble(kit, { files, otherwise: 'starter', borrowed: [] }));
}

test('the example class is read as its README says', () => {
  expect(unmatched).toEqual([]);
  expect(
    submissions.map(({ id, status, files, notes }) => [id, status, Object.keys(files).length, notes.length]),
  ).toEqual([
    ['s01', 'received', 13, 0],
    ['s02', 'received', 3, 0],
    ['s03', 'received', 2, 0],
    ['s04', 'received', 1, 0],
    ['s05', 'received', 1, 0],
    ['s06', 'received', 2, 0],
    ['s07', 'received', 1, 1],
    ['s08', 'missing', 0, 1],
  ]);
});

test.each([
  ['s01', []],
  ['s02', ['contains']],
  ['s03', ['tileRect']],
  ['s04', ['contains', 'tileRect']],
  ['s05', ['createBoard']],
  ['s06', ['contains', 'createBoard', 'tileRect']],
])('in stage 01, %s fails %j', async (id, functions) => {
  const failures = Object.values((await examine(id, '1')).failures);
  expect([...new Set(failures.map((failure) => failure.function))].sort()).toEqual(functions);
});

test("s03's bug costs nothing in stage 02", async () => {
  expect(await examine('s03', '2')).toEqual({ failures: {}, blockedBy: ['01-grid'] });
});
