import type { Board, Cell, Layout, Rect } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length !== rows * cols {
    throw new RangeError('No');
  }
  return Array.from({ length: rows }, (_, r) => items.slice(r * cols).slice(0, cols));
}
