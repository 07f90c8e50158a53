import { declareFor } from '@tilework/autograder/checks';
import type * as Grid from '@tilework/engine/grid';

const { check } = declareFor<typeof Grid>();

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
const filled = (rows: number, cols: number, item: unknown): unknown[][] =>
  count(rows).map(() => count(cols).map(() => item));

/** The corners of a board, and the cells one step past them. */
function aroundEdges(rows: number, cols: number): { args: Parameters<typeof Grid.contains> }[] {
  const board = filled(rows, cols, 1);
  const edges = (length: number): number[] => [...new Set([-1, 0, length - 1, length])];
  return edges(rows).flatMap((row) => edges(cols).map((col) => ({ args: [board, { row, col }] })));
}

export const checks = [
  check({
    id: 'any-size-and-item',
    rule: '1.1',
    fn: 'createBoard',
    title: 'lays out any items on a board of any size',
    weight: 3,
    cases: [
      { args: [1, 1, [0]] },
      { args: [3, 2, [0, '', false, null, 0, 0]] },
      { args: [2, 2, [[1], [2, 3], [], [4]]] },
      { args: [11, 13, count(143)] },
      { args: [1, 33, count(33)] },
      { args: [33, 1, count(33)] },
    ],
    generated: 20,
  }),
  check({
    id: 'any-wrong-count',
    rule: '1.2',
    fn: 'createBoard',
    title: 'throws unless the count is exact',
    cases: [
      { args: [1, 1, []] },
      { args: [1, 1, [5, 6]] },
      { args: [2, 2, count(2)] },
      { args: [2, 2, count(4)] },
      { args: [2, 3, count(5)] },
      { args: [2, 3, count(7)] },
      { args: [2, 3, count(12)] },
      { args: [3, 2, count(8)] },
    ],
    generated: 12,
  }),
  check({
    id: 'edges-of-any-board',
    rule: '1.3',
    fn: 'contains',
    title: 'knows the edges of a board of any size',
    weight: 3,
    cases: [
      ...aroundEdges(1, 1),
      ...aroundEdges(5, 2),
      ...aroundEdges(11, 13),
      // Every index of the games' boards, and one far past them. As text, 9 comes after 33.
      ...[...count(16), 32].flatMap((index): { args: Parameters<typeof Grid.contains> }[] => [
        { args: [filled(33, 1, 1), { row: index, col: 0 }] },
        { args: [filled(1, 33, 1), { row: 0, col: index }] },
      ]),
      ...[0, '', false, null].map((item) => ({
        args: [filled(2, 2, item), { row: 1, col: 1 }] satisfies Parameters<typeof Grid.contains>,
      })),
      ...[-2, -40, 40, 2 ** 32].flatMap((far): { args: Parameters<typeof Grid.contains> }[] => [
        { args: [filled(3, 3, 1), { row: far, col: 1 }] },
        { args: [filled(3, 3, 1), { row: 1, col: far }] },
      ]),
    ],
    generated: 20,
  }),
  check({
    id: 'any-layout',
    rule: '1.4',
    fn: 'tileRect',
    title: 'places a tile in any layout',
    weight: 4,
    cases: [
      {
        args: [
          { rows: 1, cols: 1, left: 0, top: 0, width: 1, height: 1, gap: 0 },
          { row: 0, col: 0 },
        ],
      },
      {
        args: [
          { rows: 2, cols: 5, left: 3, top: 0, width: 7, height: 9, gap: 0 },
          { row: 1, col: 4 },
        ],
      },
      {
        args: [
          { rows: 5, cols: 2, left: -8, top: -5, width: 9, height: 7, gap: 11 },
          { row: 4, col: 1 },
        ],
      },
      {
        args: [
          { rows: 30, cols: 40, left: 0, top: 6, width: 31, height: 17, gap: 2 },
          { row: 29, col: 39 },
        ],
      },
    ],
    generated: 20,
  }),
];
