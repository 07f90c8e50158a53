import { type Cell, type Layout, type Point, Todo } from '@tilework/engine';

export function cellAt(layout: Layout, point: Point): Cell | null {
  throw new Todo('cellAt');
}
