import { declareFor, THROWS_RANGE_ERROR } from '@tilework/autograder/checks';
import type * as Grid from '@tilework/engine/grid';

const { check } = declareFor<typeof Grid>();

const TWO_BY_THREE = [
  ['a', 'b', 'c'],
  ['d', 'e', 'f'],
];
const LAYOUT = { rows: 3, cols: 4, left: 10, top: 30, width: 50, height: 20, gap: 4 };

export const checks = [
  check({
    id: 'rows-in-order',
    rule: '1.1',
    fn: 'createBoard',
    title: 'lays the items out row by row',
    cases: [
      { args: [1, 2, ['a', 'b']], expected: [['a', 'b']] },
      { args: [2, 1, ['a', 'b']], expected: [['a'], ['b']] },
      { args: [2, 3, ['a', 'b', 'c', 'd', 'e', 'f']], expected: TWO_BY_THREE },
    ],
    generated: 10,
  }),
  check({
    id: 'wrong-count',
    rule: '1.2',
    fn: 'createBoard',
    title: 'throws a RangeError for too few or too many items',
    cases: [
      { args: [1, 2, ['a']], expected: THROWS_RANGE_ERROR },
      { args: [1, 2, ['a', 'b', 'c']], expected: THROWS_RANGE_ERROR },
      { args: [1, 3, ['a', 'b', 'c']], expected: [['a', 'b', 'c']] },
    ],
    generated: 10,
  }),
  check({
    id: 'four-edges',
    rule: '1.3',
    fn: 'contains',
    title: 'accepts the corners, and refuses a cell past any edge',
    cases: [
      { args: [TWO_BY_THREE, { row: 0, col: 0 }], expected: true },
      { args: [TWO_BY_THREE, { row: 1, col: 2 }], expected: true },
      { args: [TWO_BY_THREE, { row: 2, col: 0 }], expected: false },
      { args: [TWO_BY_THREE, { row: 0, col: 3 }], expected: false },
      { args: [TWO_BY_THREE, { row: -1, col: 0 }], expected: false },
      { args: [TWO_BY_THREE, { row: 0, col: -1 }], expected: false },
    ],
    generated: 10,
  }),
  check({
    id: 'any-item',
    rule: '1.3',
    fn: 'contains',
    title: 'does not mind what the cell holds',
    cases: [
      { args: [[[0]], { row: 0, col: 0 }], expected: true },
      { args: [[[0]], { row: 0, col: 1 }], expected: false },
    ],
  }),
  check({
    id: 'steps',
    rule: '1.4',
    fn: 'tileRect',
    title: 'steps along x for a column and along y for a row',
    cases: [
      { args: [LAYOUT, { row: 0, col: 0 }], expected: { x: 10, y: 30, width: 50, height: 20 } },
      { args: [LAYOUT, { row: 0, col: 1 }], expected: { x: 64, y: 30, width: 50, height: 20 } },
      { args: [LAYOUT, { row: 1, col: 0 }], expected: { x: 10, y: 54, width: 50, height: 20 } },
      { args: [LAYOUT, { row: 2, col: 3 }], expected: { x: 172, y: 78, width: 50, height: 20 } },
    ],
    generated: 10,
  }),
];
