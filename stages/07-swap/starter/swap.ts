import { type Board, type Cell, type Color, type Random, type Table, Todo } from '@tilework/engine';

/** A new board on which every piece is drawn on its own, from the seven colours. */
export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  // TODO: rule 7.1
  throw new Todo('dealPieces');
}

/** Says whether one cell is directly left of, right of, above or below the other. */
export function areAdjacent(a: Cell, b: Cell): boolean {
  // TODO: rule 7.2
  throw new Todo('areAdjacent');
}

/** The board with the items of any two cells exchanged. */
export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  // TODO: rule 7.3
  throw new Todo('swap');
}

/** The table after a click. A first click selects; a second swaps if it can, and clears the selection. */
export function select(table: Table, cell: Cell): Table {
  // TODO: rules 7.4 to 7.6
  throw new Todo('select');
}
