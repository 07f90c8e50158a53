import type { Board, Cell, Layout, Point, Rect } from '../types.ts';
import type { Rules } from './rules.ts';

/** One item of a board, and where to draw it. */
export type Placed<T> = { readonly item: T; readonly cell: Cell; readonly rect: Rect };

/** The surface that holds a layout, with the same margin on opposite sides. */
export function surfaceOf({ rows, cols, left, top, width, height, gap }: Layout): {
  width: number;
  height: number;
} {
  return { width: 2 * left + cols * (width + gap) - gap, height: 2 * top + rows * (height + gap) - gap };
}

/** The largest tiles that fit this board into the area that `usual` fills. A typed board can have any size. */
export function fitLayout(usual: Layout, board: Board<unknown>): Layout {
  const rows = board.length;
  const cols = board[0].length;
  const gap = Math.max(rows, cols) > Math.max(8, usual.rows, usual.cols) ? 1 : usual.gap;
  const fit = (count: number, usualCount: number, usualSize: number): number => {
    const room = usualCount * (usualSize + usual.gap) - usual.gap;
    return Math.max(1, Math.floor((room + gap) / count) - gap);
  };
  const width = fit(cols, usual.cols, usual.width);
  const height = fit(rows, usual.rows, usual.height);
  if (usual.width !== usual.height) return { ...usual, rows, cols, width, height, gap };

  // Square tiles stay square, and the room that is left over goes to both sides.
  const side = Math.min(width, height);
  const left = usual.left + Math.floor((cols * (width - side)) / 2);
  const top = usual.top + Math.floor((rows * (height - side)) / 2);
  return { rows, cols, left, top, width: side, height: side, gap };
}

/** Asks `tileRect` where each item of a board is drawn. */
export function place<T>(rules: Rules, layout: Layout, board: Board<T>): Board<Placed<T>> {
  return board.map((items, row) =>
    items.map((item, col) => {
      const cell = { row, col };
      const rect = rules.tileRect(layout, cell);
      return { item, cell, rect };
    }),
  );
}

/** Asks `cellAt` which cell a click is on. */
export function clickedCell(rules: Rules, layout: Layout, board: Board<unknown>, point: Point): Cell | null {
  const cell = rules.cellAt(layout, point);
  return cell !== null && rules.contains(board, cell) ? cell : null;
}
