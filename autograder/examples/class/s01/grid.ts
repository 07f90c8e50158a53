import type { Board, Cell, Layout, Rect } from '@tilework/engine';
import { build } from './boards';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (rows * cols !== items.length) throw new RangeError('wrong number of items');
  return build(rows, cols, (row, col) => items[row * cols + col]);
}

export function contains(board: Board<unknown>, { row, col }: Cell): boolean {
  return row in board && col in board[row];
}

export function tileRect({ left, top, width, height, gap }: Layout, { row, col }: Cell): Rect {
  return { x: left + col * width + col * gap, y: top + row * height + row * gap, width, height };
}
