import { type Board, type Cell, type Layout, type Rect, Todo } from '@tilework/engine';

/** Lays the items out row by row. Throws a `RangeError` unless they fill the board exactly. */
export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  // TODO: rules 1.1 and 1.2
  throw new Todo('createBoard');
}

/** Says whether the cell is on the board. Its row and column may be any whole numbers. */
export function contains(board: Board<unknown>, cell: Cell): boolean {
  // TODO: rule 1.3
  throw new Todo('contains');
}

/** The rectangle in which the cell's tile is drawn. */
export function tileRect(layout: Layout, cell: Cell): Rect {
  // TODO: rule 1.4
  throw new Todo('tileRect');
}
