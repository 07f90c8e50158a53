// Parts of the generated cases of labs 1 and 2.
import type { Draw } from '@tilework/autograder/checks';
import { click, clickBeside, type Step } from '@tilework/autograder/labs';
import type { Board, Layout, Tile } from '@tilework/engine';

/** A layout with an even number of cells. It fits Memory's canvas, above the message. */
export function drawLayout(draw: Draw): Layout {
  const sizes = [
    [1, 2],
    [2, 1],
    [2, 2],
    [2, 3],
    [3, 2],
    [4, 4],
    [4, 5],
  ];
  const [rows, cols] = sizes[draw.size(0, sizes.length - 1)];
  const [left, top] = [draw.pick([20, 8, 45]), draw.pick([20, 12])];
  return {
    rows,
    cols,
    left,
    top,
    width: draw.pick([60, 24]),
    height: draw.pick([40, 30]),
    gap: draw.pick([5, 0, 9]),
  };
}

export function drawDeal(draw: Draw, { rows, cols }: Layout, state: Tile['state']): Board<Tile> {
  const faces = draw.order(Array.from({ length: rows * cols }, (_, index) => index >> 1));
  return draw.board(rows, cols, (row, col) => ({ face: faces[row * cols + col], state }));
}

export function drawClick(draw: Draw, layout: Layout): Step {
  if (draw.chance(12))
    return clickBeside(draw.int(0, layout.left - 1), draw.int(0, layout.top + layout.height));
  const { row, col } = draw.cell(layout.rows, layout.cols);
  return click(layout, row, col, draw.pick([0.5, 0, 0.99]), draw.pick([0.5, 0, 0.99]));
}
