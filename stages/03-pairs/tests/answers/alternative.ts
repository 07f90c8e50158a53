import type { Board, Random, Tile } from '@tilework/engine';

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const deck = items.slice();
  for (let i = 0; i < deck.length; i++) {
    const j = i + random(deck.length - i);
    const saved = deck[i];
    deck[i] = deck[j];
    deck[j] = saved;
  }
  return deck;
}

export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  if (rows % 2 === 1 && cols % 2 === 1) throw new RangeError('odd');
  const faces = Array.from({ length: rows * cols }, (_, index) => index >> 1);
  const mixed = shuffle(faces, random);
  return Array.from({ length: rows }, () => mixed.splice(0, cols).map((face) => ({ state: 'down', face })));
}
