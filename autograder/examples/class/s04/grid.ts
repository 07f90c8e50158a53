import { type Board, type Cell, type Layout, type Rect, Todo } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length !== cols * rows) throw new RangeError();
  const board: T[][] = [];
  items.forEach((item, i) => (board[Math.floor(i / cols)] ??= []).push(item));
  return board;
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  throw new Todo('contains');
}

export function tileRect(layout: Layout, cell: Cell): Rect {
  throw new Todo('tileRect');
}
