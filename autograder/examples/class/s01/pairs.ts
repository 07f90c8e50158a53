import type { Board, Random, Tile } from '@tilework/engine';
import { createBoard } from './grid';

// Each card goes into a random place among those before it.
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const pile: T[] = [];
  for (const item of items) pile.splice(random(pile.length + 1), 0, item);
  return pile;
}

export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  if ((rows * cols) & 1) throw new RangeError('one tile would be left over');
  const cards = Array.from({ length: rows * cols }, (_, i): Tile => ({ face: i >> 1, state: 'down' }));
  return createBoard(rows, cols, shuffle(cards, random));
}
