import { type Board, type Cell, type Layout, type Rect, Todo } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  throw new Todo('createBoard');
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  throw new Todo('contains');
}

export function tileRect(layout: Layout, cell: Cell): Rect {
  throw new Todo('tileRect');
}
