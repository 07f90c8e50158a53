import { declareFor } from '@tilework/autograder/checks';
import { MARKS, readBoard } from '@tilework/engine';
import type * as WarmUp from '@tilework/engine/warm-up';

const { check } = declareFor<typeof WarmUp>();

export const notations = [MARKS];

export const checks = [
  check({
    id: 'is-between',
    rule: 'W.1',
    fn: 'isBetween',
    title: 'accepts both ends, and refuses a number past either',
    cases: [
      { args: [3, 2, 5], expected: true },
      { args: [2, 2, 5], expected: true },
      { args: [5, 2, 5], expected: true },
      { args: [1, 2, 5], expected: false },
      { args: [6, 2, 5], expected: false },
    ],
  }),
  check({
    id: 'full-boxes',
    rule: 'W.2',
    fn: 'fullBoxes',
    title: 'leaves out a box that is not full',
    cases: [
      { args: [8, 4], expected: 2 },
      { args: [7, 2], expected: 3 },
      { args: [3, 4], expected: 0 },
    ],
  }),
  check({
    id: 'cell-name',
    rule: 'W.3',
    fn: 'cellName',
    title: 'names the row and then the column',
    cases: [
      { args: [{ row: 2, col: 5 }], expected: 'row 2, col 5' },
      { args: [{ row: 0, col: 1 }], expected: 'row 0, col 1' },
    ],
  }),
  check({
    id: 'total',
    rule: 'W.4',
    fn: 'total',
    title: 'adds up every item',
    cases: [
      { args: [[4]], expected: 4 },
      { args: [[3, 5, 9]], expected: 17 },
      { args: [[]], expected: 0 },
    ],
  }),
  check({
    id: 'same-cell',
    rule: 'W.5',
    fn: 'sameCell',
    title: 'compares both the rows and the columns',
    cases: [
      {
        args: [
          { row: 1, col: 2 },
          { row: 1, col: 2 },
        ],
        expected: true,
      },
      {
        args: [
          { row: 1, col: 2 },
          { row: 1, col: 0 },
        ],
        expected: false,
      },
      {
        args: [
          { row: 1, col: 2 },
          { row: 0, col: 2 },
        ],
        expected: false,
      },
    ],
  }),
  check({
    id: 'mark-one',
    rule: 'W.6',
    fn: 'markOne',
    title: 'marks that cell and no other',
    cases: [
      { args: [1, 2, { row: 0, col: 1 }], expected: [[false, true]] },
      { args: [2, 3, { row: 1, col: 0 }], expected: readBoard('.../x..', MARKS) },
    ],
  }),
];
