import { type Board, type Cell, type Color, PIECE_COLORS, type Random, type Table } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';

/** A new board on which every piece is drawn on its own, from the seven colours. */
export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  const pieces: Color[] = [];
  for (let index = 0; index < rows * cols; index++) {
    pieces.push(random(PIECE_COLORS));
  }
  return createBoard(rows, cols, pieces);
}

/** Says whether one cell is directly left of, right of, above or below the other. */
export function areAdjacent(a: Cell, b: Cell): boolean {
  const rowsApart = Math.abs(a.row - b.row);
  const colsApart = Math.abs(a.col - b.col);
  return rowsApart + colsApart === 1;
}

/** The board with the items of any two cells exchanged. */
export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  const copy = board.map((line) => [...line]);
  copy[a.row][a.col] = board[b.row][b.col];
  copy[b.row][b.col] = board[a.row][a.col];
  return copy;
}

/** The table after a click. A first click selects; a second swaps if it can, and clears the selection. */
export function select(table: Table, cell: Cell): Table {
  const { pieces, selected } = table;
  if (selected === null) return { pieces, selected: cell };
  if (areAdjacent(selected, cell)) return { pieces: swap(pieces, selected, cell), selected: null };
  return { pieces, selected: null };
}
