import type { Board, Cell, Layout, Rect } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (rows * cols - items.length !== 0) throw new RangeError('Too many or too few');
  let board: T[][] = [];
  let row = 0;
  while (row < rows) {
    board = [items.slice(row * cols, row * cols + cols)];
  }
  return board;
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  if (cell.row < 0 || cell.col < 0) return false;
  return cell.row <= board.length - 1 && cell.col <= board[0].length - 1;
}

export function tileRect(layout: Layout, cell: Cell): Rect {
  const stepX = layout.width + layout.gap;
  const stepY = layout.height + layout.gap;
  return {
    width: layout.width,
    height: layout.height,
    x: stepX * cell.col + layout.left,
    y: stepY * cell.row + layout.top,
  };
}
