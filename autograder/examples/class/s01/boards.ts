import type { Board, Cell } from '@tilework/engine';

export function build<T>(rows: number, cols: number, at: (row: number, col: number) => T): T[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => at(row, col)));
}

export function put<T>(board: Board<T>, cell: Cell, item: T): Board<T> {
  return board.with(cell.row, board[cell.row].with(cell.col, item));
}

export function column<T>(board: Board<T>, col: number): T[] {
  return board.map((line) => line[col]);
}
