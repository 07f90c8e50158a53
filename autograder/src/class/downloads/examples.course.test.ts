import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examine } from '../../../tests/examine.ts';
import { kit, read } from '../../../tests/intake.ts';

const { submissions, unmatched } = await read(join(kit.root, 'autograder', 'examples', 'class'));
const filesOf = (id) => submissions.find((each) => each.id === id).files;

test('the example class is read as its README says', () => {
  expect(unmatched).toEqual([]);
  expect(
    submissions.map(({ id, status, files, notes }) => [id, status, Object.keys(files).length, notes.length]),
  ).toEqual([
    ['s01', 'received', 13, 0],
    ['s02', 'received', 13, 0],
    ['s03', 'received', 13, 0],
    ['s04', 'received', 9, 0],
    ['s05', 'received', 13, 0],
    ['s06', 'received', 12, 0],
    ['s07', 'received', 11, 1],
    ['s08', 'missing', 0, 1],
  ]);
});

test.each([
  ['s01', []],
  ['s02', ['contains']],
  ['s03', ['tileRect']],
  ['s04', []],
  ['s05', ['createBoard']],
  ['s06', ['contains', 'createBoard', 'tileRect']],
])('in stage 01, %s fails %j', async (id, functions) => {
  expect((await examine('01', filesOf(id))).failedFunctions.sort()).toEqual(functions);
});

test.each([
  ['s01', {}],
  [
    's02',
    {
      '01': 'upper-bounds-only',
      '03': 'swaps-with-any-position',
      '07': 'diagonals-are-adjacent',
      12: 'shape-0-is-no-match',
    },
  ],
  ['s03', { '01': 'axes-swapped', '07': 'diagonals-are-adjacent', 10: 'cascade-clears-selection' }],
  ['s04', { '05': 'thirty-taken-for-full', '08': 'todo', '09': 'todo', 10: 'todo', 11: 'todo', 12: 'todo' }],
  ['s05', { '01': 'endless-loop', 11: 'colour-0-is-free' }],
  ['s06', { '01': 'syntax', '06': 'ends-only-below-zero', 12: 'todo' }],
  ['s07', { 10: 'odd-value', 11: 'todo', 12: 'todo' }],
])('%s fails where its README says, and nowhere else', async (id, expected) => {
  const found = {};
  // A course may add stages that the example class has not done.
  for (const { number } of kit.stages.slice(0, 12)) {
    const { first } = await examine(number, filesOf(id));
    if (first !== undefined) found[number] = first.cause?.id ?? first.kind;
  }
  expect(found).toEqual(expected);
});

test("s03's bug costs nothing in stage 02", async () => {
  expect(await examine('02', filesOf('s03'))).toMatchObject({ failedFunctions: [], blockedBy: ['01-grid'] });
});
