import type { Board, Cell, Layout, Rect } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length !== rows * cols) throw new RangeError('This board cannot hold these items');
  return Array.from({ length: rows }, (_, row) => items.slice(row * cols, (row + 1) * cols));
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  const [rows, cols] = [board.length, board[0].length];
  return Math.min(cell.row, cell.col) >= 0 && cell.row < rows && cell.col < cols;
}

export function tileRect(layout: Layout, cell: Cell): Rect {
  const [stepX, stepY] = [layout.width + layout.gap, layout.height + layout.gap];
  return {
    x: layout.left + stepX * cell.col,
    y: layout.top + stepY * cell.row,
    width: layout.width,
    height: layout.height,
  };
}
