import { declareFor } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/flip';

const { check } = declareFor<typeof Stage>();

const LAYOUT = { rows: 2, cols: 3, left: 10, top: 20, width: 5, height: 7, gap: 1 };

export const checks = [
  check({
    id: 'corners',
    rule: '2.1',
    fn: 'cellAt',
    title: 'finds the tile under a point',
    cases: [
      { args: [LAYOUT, { x: 17, y: 29 }], expected: { row: 1, col: 1 } },
      { args: [LAYOUT, { x: 10, y: 21 }], expected: { row: 0, col: 0 } },
      { args: [LAYOUT, { x: 15, y: 21 }], expected: null },
      {
        args: [
          { ...LAYOUT, gap: 0 },
          { x: 16, y: 21 },
        ],
        expected: { row: 0, col: 1 },
      },
    ],
  }),
];
