import { declareFor } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/grid';

const { check } = declareFor<typeof Stage>();

export const checks = [
  check({
    id: 'any-size',
    rule: '1.1',
    fn: 'createBoard',
    title: 'fills any size',
    cases: [],
    generated: 10,
  }),
  check({
    id: 'any-count',
    rule: '1.2',
    fn: 'createBoard',
    title: 'refuses any wrong count',
    cases: [{ args: [2, 3, [1, 2, 3, 4, 5, 6]] }, { args: [2, 3, [1, 2, 3, 4, 5, 6, 7]] }],
    generated: 5,
  }),
  check({
    id: 'any-cell',
    rule: '1.3',
    fn: 'contains',
    title: 'knows any cell',
    cases: [
      {
        args: [
          [
            [7, 7],
            [7, 7],
          ],
          { row: 2, col: 1 },
        ],
      },
      {
        args: [
          [
            [7, 7],
            [7, 7],
          ],
          { row: 1, col: 1 },
        ],
      },
    ],
    generated: 20,
  }),
  check({
    id: 'any-layout',
    rule: '1.4',
    fn: 'tileRect',
    title: 'follows any layout',
    cases: [],
    generated: 10,
  }),
];
