import type { Board, Cell, Color, Random, Table } from '@tilework/engine';
import { build, put } from './boards';

export const dealPieces = (rows: number, cols: number, random: Random): Board<Color> =>
  build(rows, cols, () => random(7));

export const areAdjacent = (a: Cell, b: Cell): boolean => (a.row - b.row) ** 2 + (a.col - b.col) ** 2 === 1;

export const swap = <T>(board: Board<T>, a: Cell, b: Cell): Board<T> =>
  put(put(board, a, board[b.row][b.col]), b, board[a.row][a.col]);

export function select({ pieces, selected }: Table, cell: Cell): Table {
  return {
    pieces: selected && areAdjacent(cell, selected) ? swap(pieces, cell, selected) : pieces,
    selected: selected ? null : cell,
  };
}
