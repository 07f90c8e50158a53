import type { Board, Random, Tile } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const cards = items.slice();
  for (let i = 0; i < cards.length; i++) {
    const j = random(cards.length);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  if ((rows * cols) % 2 === 1) throw new RangeError('Odd number of cells');
  const faces = [...Array(rows * cols).keys()].map((i) => Math.floor(i / 2));
  return createBoard(
    rows,
    cols,
    shuffle(faces, random).map((face): Tile => ({ face, state: 'down' })),
  );
}
