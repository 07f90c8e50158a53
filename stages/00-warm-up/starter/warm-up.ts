import { type Board, type Cell, Todo } from '@tilework/engine';

/** Says whether the value lies from `low` to `high`, both included. */
export function isBetween(value: number, low: number, high: number): boolean {
  // TODO: rule W.1
  throw new Todo('isBetween');
}

/** How many boxes of `size` items can be filled completely from `count` items. */
export function fullBoxes(count: number, size: number): number {
  // TODO: rule W.2
  throw new Todo('fullBoxes');
}

/** The cell in words, such as `row 2, col 5`. */
export function cellName(cell: Cell): string {
  // TODO: rule W.3
  throw new Todo('cellName');
}

/** The sum of the numbers, or 0 if there are none. */
export function total(numbers: readonly number[]): number {
  // TODO: rule W.4
  throw new Todo('total');
}

/** Says whether the two cells have the same row and the same column. */
export function sameCell(a: Cell, b: Cell): boolean {
  // TODO: rule W.5
  throw new Todo('sameCell');
}

/** A new board that is `true` at the cell, and `false` everywhere else. */
export function markOne(rows: number, cols: number, cell: Cell): Board<boolean> {
  // TODO: rule W.6
  throw new Todo('markOne');
}
