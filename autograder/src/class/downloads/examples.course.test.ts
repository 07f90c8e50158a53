import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kit, read } from '../../../tests/intake.ts';

const { submissions, unmatched } = await read(join(kit.root, 'autograder', 'examples', 'class'));
// manual.course.test.ts grades the class, and proves that it still gets these results.
const graded = JSON.parse(readFileSync(join(kit.root, 'autograder/tests/release-1/example-students.json')));

function examine(number, id) {
  const { checks, blockedBy } = graded.find((each) => each.id === id).stages[number - 1];
  const failures = checks.flatMap(({ failure }) => failure ?? []);
  return {
    failedFunctions: [...new Set(failures.map((each) => each.function))],
    first: failures[0],
    blockedBy,
  };
}

const missing = (...numbers) => Object.fromEntries(numbers.map((number) => [number, 'missing-file']));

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
])('in stage 01, %s fails %j', (id, functions) => {
  expect(examine('01', id).failedFunctions.sort()).toEqual(functions);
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
  ['s04', { '05': 'thirty-taken-for-full', '08': 'todo', ...missing('09', '10', '11', '12') }],
  ['s05', { '01': 'endless-loop', 11: 'colour-0-is-free' }],
  ['s06', { '01': 'syntax', '06': 'ends-only-below-zero', ...missing('12') }],
  ['s07', { 10: 'odd-value', ...missing('11', '12') }],
])('%s fails where its README says, and nowhere else', (id, expected) => {
  const found = {};
  // A course may add stages that the example class has not done.
  for (const { number } of kit.stages.slice(0, 12)) {
    const { first } = examine(number, id);
    if (first !== undefined) found[number] = first.cause?.id ?? first.kind;
  }
  expect(found).toEqual(expected);
});

test("s03's bug costs nothing in stage 02", () => {
  expect(examine('02', 's03')).toMatchObject({ failedFunctions: [], blockedBy: ['01-grid'] });
});
