import { declareFor } from '@tilework/autograder/checks';
import type { Cell } from '@tilework/engine';
import type * as WarmUp from '@tilework/engine/warm-up';

const { check } = declareFor<typeof WarmUp>();

const at = (row: number, col: number): Cell => ({ row, col });

export const checks = [
  check({
    id: 'any-range',
    rule: 'W.1',
    fn: 'isBetween',
    title: 'tests any number against any range',
    cases: [
      { args: [0, 0, 0] },
      { args: [-3, -5, -2] },
      { args: [-1, -5, -2] },
      { args: [5.5, 2, 5] },
      { args: [9, 2, 10] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-count',
    rule: 'W.2',
    fn: 'fullBoxes',
    title: 'counts boxes of any size',
    cases: [{ args: [0, 3] }, { args: [5, 1] }, { args: [99, 10] }, { args: [101, 10] }],
    generated: 10,
  }),
  check({
    id: 'any-cell',
    rule: 'W.3',
    fn: 'cellName',
    title: 'names any cell',
    cases: [{ args: [{ row: 0, col: 0 }] }, { args: [{ row: 12, col: 30 }] }],
    generated: 10,
  }),
  check({
    id: 'any-list',
    rule: 'W.4',
    fn: 'total',
    title: 'adds up any list',
    cases: [{ args: [[]] }, { args: [[0, 7]] }, { args: [[-4, 1, -4]] }, { args: [[0.5, 2]] }],
    generated: 10,
  }),
  check({
    id: 'any-two-cells',
    rule: 'W.5',
    fn: 'sameCell',
    title: 'compares any two cells',
    cases: [{ args: [at(0, 0), at(0, 0)] }, { args: [at(1, 2), at(2, 1)] }, { args: [at(1, 11), at(11, 1)] }],
    generated: 10,
  }),
  check({
    id: 'any-board',
    rule: 'W.6',
    fn: 'markOne',
    title: 'marks any cell of a board of any size',
    cases: [{ args: [1, 1, { row: 0, col: 0 }] }, { args: [5, 2, { row: 4, col: 1 }] }],
    generated: 10,
  }),
];
