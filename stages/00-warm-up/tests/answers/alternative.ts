import type { Board, Cell } from '@tilework/engine';

export function isBetween(value: number, low: number, high: number): boolean {
  return !(value < low || value > high);
}

export function fullBoxes(count: number, size: number): number {
  return (count - (count % size)) / size;
}

export function cellName(cell: Cell): string {
  return 'row ' + cell.row + ', col ' + cell.col;
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, item) => sum + item, 0);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return [a.row, a.col].join() === [b.row, b.col].join();
}

export function markOne(rows: number, cols: number, cell: Cell): Board<boolean> {
  const upTo = (count: number): number[] => [...Array(count).keys()];
  return upTo(rows).map((row) => upTo(cols).map((col) => sameCell({ row, col }, cell)));
}
