import type { Board, Cell } from '@tilework/engine';

/** Says whether the value lies from `low` to `high`, both included. */
export function isBetween(value: number, low: number, high: number): boolean {
  return low <= value && value <= high;
}

/** How many boxes of `size` items can be filled completely from `count` items. */
export function fullBoxes(count: number, size: number): number {
  return Math.floor(count / size);
}

/** The cell in words, such as `row 2, col 5`. */
export function cellName(cell: Cell): string {
  return `row ${cell.row}, col ${cell.col}`;
}

/** The sum of the numbers, or 0 if there are none. */
export function total(numbers: readonly number[]): number {
  let sum = 0;
  for (const item of numbers) {
    sum += item;
  }
  return sum;
}

/** Says whether the two cells have the same row and the same column. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

/** A new board that is `true` at the cell, and `false` everywhere else. */
export function markOne(rows: number, cols: number, cell: Cell): Board<boolean> {
  const marks: boolean[][] = [];
  for (let row = 0; row < rows; row++) marks.push(new Array<boolean>(cols).fill(false));
  marks[cell.row][cell.col] = true;
  return marks;
}
