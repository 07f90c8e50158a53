import { Board, Cell, Layout, Rect } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length != rows * cols) throw new RangeError('wrong number of items');
  let rest = [...items];
  let board: T[][] = [];
  for (let r = 0; r < rows; r++) {
    let line: T[] = [];
    for (let c = 0; c < cols; c++) {
      line = [...line, rest[0]];
      rest = rest.slice(1);
    }
    board = [...board, line];
  }
  return board;
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[r].length; c++) {
      if (r == cell.row && c == cell.col) return true;
    }
  }
  return false;
}

export function tileRect(layout: Layout, cell: Cell): Rect {
  let x = layout.left;
  let y = layout.top;
  for (let c = 0; c < cell.col; c++) x = x + layout.width + layout.gap;
  for (let r = 0; r < cell.row; r++) y = y + layout.height + layout.gap;
  return { x: x, y: y, width: layout.width, height: layout.height };
}
