import { expect, it } from 'vitest';
import { scoreBands, selectRows } from './selection.ts';

const rowsOf = (scores) =>
  scores.map((score, index) => ({ id: `s${index}`, score, max: 12, stageScores: [] }));

it('puts a score on an edge in the band above, full marks in the last, and no score in none', () => {
  const bands = scoreBands(rowsOf([0, 8.39, 8.4, 12, 13, null]));
  expect(bands).toEqual([[0], [], [], [], [], [], [1], [2], [], [3, 4]]);
});

it.each([
  [false, [0, 5, null]],
  [true, [5, 0, null]],
])('lists students without a score last (descending: %s)', (descending, scores) => {
  const rows = selectRows(rowsOf([5, null, 0]), { search: '', order: { column: 'score', descending } });
  expect(rows.map(({ score }) => score)).toEqual(scores);
});
