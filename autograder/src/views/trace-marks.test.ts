import { expect, test } from 'vitest';
import { touchesInWords } from './trace-marks.ts';

const table = { label: 'table', grid: [['.'], ['.'], ['.']], rows: [7, 8, 7] };
const line = { label: 'line', grid: [['.']], rows: [8], isList: true };

test.each([
  [8, false, [table], ' It reads table[1][0].'],
  [7, true, [table], ' It writes table[0][0] (which is also table[2][0]).'],
  [8, false, [line, table], ' It reads line[0] (which is also table[1][0]).'],
  [9, false, [table], ''],
])('a touch of array %i is told by each name that its item has', (row, isWrite, parts, words) => {
  expect(touchesInWords({ touches: [{ row, col: 0, isWrite }] }, parts)).toBe(words);
});
