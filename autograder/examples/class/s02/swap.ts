import type { Board, Cell, Color, Random, Table } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';

export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  return createBoard(
    rows,
    cols,
    Array.from({ length: rows * cols }, () => random(7)),
  );
}

export function areAdjacent(a: Cell, b: Cell): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) === 1;
}

export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  const next = structuredClone(board) as T[][];
  [next[a.row][a.col], next[b.row][b.col]] = [next[b.row][b.col], next[a.row][a.col]];
  return next;
}

export function select(table: Table, cell: Cell): Table {
  if (!table.selected) return { ...table, selected: cell };
  if (!areAdjacent(table.selected, cell)) return { ...table, selected: null };
  return { selected: null, pieces: swap(table.pieces, table.selected, cell) };
}
