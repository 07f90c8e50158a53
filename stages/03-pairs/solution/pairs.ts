import type { Board, Random, Tile } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';

/** The same items in a new list. Every order is equally likely. */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    // The item in the last open place must be able to stay there, so it takes part in the draw.
    const chosen = random(last + 1);
    [result[last], result[chosen]] = [result[chosen], result[last]];
  }
  return result;
}

/** A shuffled board with two tiles of each face, all down. Throws a `RangeError` for an odd number of cells. */
export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  const cells = rows * cols;
  if (cells % 2 !== 0) throw new RangeError(`${cells} cells cannot be filled with pairs`);
  const deck: Tile[] = [];
  for (let face = 0; face < cells / 2; face++) {
    deck.push({ face, state: 'down' }, { face, state: 'down' });
  }
  return createBoard(rows, cols, shuffle(deck, random));
}
