import { declareFor } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/grid';

const { input } = declareFor<typeof Stage>();

export const inputs = [
  input('createBoard', '1.1', (draw) => {
    const [rows, cols] = [draw.size(1, 5), draw.size(1, 5)];
    return [rows, cols, draw.list(rows * cols, (index) => index)];
  }),
  input('createBoard', '1.2', (draw) => [
    draw.size(1, 4),
    draw.size(1, 4),
    draw.list(draw.size(0, 9), () => 'x'),
  ]),
  input('contains', '1.3', (draw) => [
    draw.board(draw.size(1, 8), draw.size(1, 8), () => 0),
    { row: draw.int(0, 4) - draw.int(0, 1), col: draw.int(0, 4) },
  ]),
  input('tileRect', '1.4', (draw) => [
    {
      rows: draw.size(1, 5),
      cols: draw.size(1, 5),
      left: draw.size(0, 9),
      top: draw.size(0, 9),
      width: draw.size(1, 9),
      height: draw.size(1, 9),
      gap: draw.size(0, 2),
    },
    draw.cell(5, 5),
  ]),
];
