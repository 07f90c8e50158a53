import type { Board, Cell, Random, Table } from '@tilework/engine';
import { die, put, range, transpose } from './lists.ts';

export const dealPieces = (rows: number, cols: number, random: Random) =>
  transpose(range(cols).map(() => range(rows).map(() => die(7, random))));

export const areAdjacent = (a: Cell, b: Cell) => (a.row - b.row) ** 2 + (a.col - b.col) ** 2 === 1;

export const swap = <T>(g: Board<T>, a: Cell, b: Cell) => put(put(g, a, g[b.row][b.col]), b, g[a.row][a.col]);

export const select = ({ pieces, selected: s }: Table, c: Cell): Table => ({
  pieces: s && areAdjacent(s, c) ? swap(pieces, s, c) : pieces,
  selected: s ? null : c,
});
