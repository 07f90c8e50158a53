import { declareFor, THROWS_RANGE_ERROR } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/grid';

const { check } = declareFor<typeof Stage>();

const LAYOUT = { rows: 2, cols: 3, left: 10, top: 20, width: 5, height: 7, gap: 1 };

export const checks = [
  check({
    id: 'in-rows',
    rule: '1.1',
    fn: 'createBoard',
    title: 'fills row after row',
    cases: [
      { args: [1, 2, ['a', 'b']], expected: [['a', 'b']] },
      {
        args: [2, 2, [1, 2, 3, 4]],
        expected: [
          [1, 2],
          [3, 4],
        ],
      },
    ],
  }),
  check({
    id: 'wrong-count',
    rule: '1.2',
    fn: 'createBoard',
    title: 'refuses too few items',
    cases: [
      { args: [1, 2, ['a']], expected: THROWS_RANGE_ERROR },
      { args: [1, 1, ['a']], expected: [['a']] },
    ],
  }),
  check({
    id: 'edges',
    rule: '1.3',
    fn: 'contains',
    title: 'knows the edges',
    cases: [
      { args: [[[0]], { row: 0, col: 0 }], expected: true },
      { args: [[[0]], { row: -1, col: 0 }], expected: false },
      { args: [[[0]], { row: 1, col: 0 }], expected: false },
    ],
  }),
  check({
    id: 'gaps',
    rule: '1.4',
    fn: 'tileRect',
    title: 'leaves gaps',
    cases: [
      { args: [LAYOUT, { row: 0, col: 0 }], expected: { x: 10, y: 20, width: 5, height: 7 } },
      { args: [LAYOUT, { row: 1, col: 2 }], expected: { x: 22, y: 28, width: 5, height: 7 } },
    ],
  }),
];
