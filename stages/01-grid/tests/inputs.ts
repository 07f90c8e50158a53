import { declareFor, type Draw, onBoard } from '@tilework/autograder/checks';
import { type Layout, MEMORY_COLS, MEMORY_ROWS } from '@tilework/engine';
import type * as Grid from '@tilework/engine/grid';

const { input } = declareFor<typeof Grid>();

/** Items that careless code takes for "nothing", or takes apart. */
const ODD_ITEMS = ['a', 0, '', false, null, [7, 8], { face: 0, state: 'down' }];

export function drawItems(draw: Draw, count: number): unknown[] {
  const odd = draw.chance(30);
  return draw.list(count, (index) => (odd ? draw.pick(ODD_ITEMS) : index + 1));
}

export function drawLayout(draw: Draw): Layout {
  const [rows, cols] = [draw.size(1, 20), draw.size(1, 20)];
  const [left, top] = [draw.size(0, 60), draw.size(0, 60)];
  return { rows, cols, left, top, width: draw.size(1, 90), height: draw.size(1, 90), gap: draw.size(0, 12) };
}

export const inputs = [
  input('createBoard', '1.1', (draw) => {
    const [rows, cols] = [draw.size(1, 9), draw.size(1, 9)];
    return [rows, cols, drawItems(draw, rows * cols)];
  }),
  input('createBoard', '1.2', (draw) => {
    const [rows, cols] = [draw.size(1, 6), draw.size(1, 6)];
    const extra = draw.pick([1, -1, 0, cols, -cols, rows, -rows, rows * cols]);
    return [rows, cols, drawItems(draw, rows * cols + extra)];
  }),
  input('contains', '1.3', (draw) => {
    const [rows, cols] = [draw.size(1, 9), draw.size(1, 9)];
    const near = (length: number): number =>
      draw.pick([0, length - 1, length, -1, draw.int(0, length - 1), draw.int(-12, 12)]);
    return [draw.board(rows, cols, () => draw.pick(ODD_ITEMS)), { row: near(rows), col: near(cols) }];
  }),
  input('tileRect', '1.4', (draw) => {
    const layout = drawLayout(draw);
    return [layout, draw.cell(layout.rows, layout.cols)];
  }),
];

export const play = onBoard(MEMORY_ROWS, MEMORY_COLS, inputs);
