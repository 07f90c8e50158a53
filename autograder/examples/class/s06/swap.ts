import { PIECE_COLORS, type Board, type Cell, type Color, type Random, type Table } from '@tilework/engine';
import { Matrix } from './matrix.js';

const COLORS = [...Array(PIECE_COLORS).keys()];

export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  return Matrix.build(rows, cols, () => COLORS[random(COLORS.length)]).freeze();
}

export function areAdjacent(a: Cell, b: Cell): boolean {
  return Math.hypot(a.row - b.row, a.col - b.col) === 1;
}

export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  return new Matrix(board).set(a, board[b.row][b.col]).set(b, board[a.row][a.col]).freeze();
}

export function select(table: Table, cell: Cell): Table {
  const { pieces, selected } = structuredClone(table);
  if (!selected) return { ...table, selected: cell };
  return {
    ...table,
    selected: null,
    pieces: areAdjacent(cell, selected) ? swap(pieces, cell, selected) : pieces,
  };
}
