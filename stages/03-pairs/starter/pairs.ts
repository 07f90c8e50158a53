import { type Board, type Random, type Tile, Todo } from '@tilework/engine';

/** The same items in a new list. Every order is equally likely. */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  // TODO: rules 3.1 and 3.2
  throw new Todo('shuffle');
}

/** A shuffled board with two tiles of each face, all down. Throws a `RangeError` for an odd number of cells. */
export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  // TODO: rules 3.3 to 3.5. Your createBoard, from '@tilework/engine/grid', can help.
  throw new Todo('dealPairs');
}
