import type { Board, Cell, Color, Random, Table } from '@tilework/engine';

/** Takes two colours from each draw, as its two digits in base 7. */
export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  const colors: Color[] = [];
  while (colors.length < rows * cols) {
    const digits = random(49);
    colors.push(digits % 7, Math.floor(digits / 7));
  }
  return Array.from({ length: rows }, () => colors.splice(0, cols));
}

export const areAdjacent = (a: Cell, b: Cell): boolean => Math.hypot(a.row - b.row, a.col - b.col) === 1;

export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  const half = board.with(a.row, board[a.row].with(a.col, board[b.row][b.col]));
  return half.with(b.row, half[b.row].with(b.col, board[a.row][a.col]));
}

export function select(table: Table, cell: Cell): Table {
  if (!table.selected) return { ...table, selected: cell };
  const partner = areAdjacent(table.selected, cell) ? table.selected : cell;
  return { pieces: swap(table.pieces, partner, cell), selected: null };
}
