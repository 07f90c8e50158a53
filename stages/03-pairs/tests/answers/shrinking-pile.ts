import type { Board, Random, Tile } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const pile = [...items];
  return items.map(() => pile.splice(random(pile.length), 1)[0]);
}

/** Never shuffles: it slips each tile into the deck at a random place. Both tiles of a pair are one object. */
export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  const deck: Tile[] = [];
  for (let face = 0; deck.length < rows * cols; face++) {
    const tile: Tile = { face, state: 'down' };
    deck.splice(random(deck.length + 1), 0, tile);
    deck.splice(random(deck.length + 1), 0, tile);
  }
  // For an odd number of cells the deck has one tile too many, and createBoard throws.
  return createBoard(rows, cols, deck);
}
