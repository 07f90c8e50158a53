import type { Board, Cell, Layout, Rect } from '@tilework/engine';

/** Lays the items out row by row. Throws a `RangeError` unless they fill the board exactly. */
export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length !== rows * cols) {
    throw new RangeError(`A ${rows} by ${cols} board cannot hold ${items.length} items`);
  }
  const board: T[][] = [];
  for (let row = 0; row < rows; row++) {
    const start = row * cols;
    board.push(items.slice(start, start + cols));
  }
  return board;
}

/** Says whether the cell is on the board. Its row and column may be any whole numbers. */
export function contains(board: Board<unknown>, cell: Cell): boolean {
  const rows = board.length;
  const cols = board[0].length;
  return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
}

/** The rectangle in which the cell's tile is drawn. */
export function tileRect(layout: Layout, cell: Cell): Rect {
  const { left, top, width, height, gap } = layout;
  const x = left + cell.col * (width + gap);
  const y = top + cell.row * (height + gap);
  return { x, y, width, height };
}
