import type { Board, Random, Tile } from '@tilework/engine';
import { Matrix, RuleError } from './matrix.js';

class Deck<T> {
  private cards: T[] = [];

  constructor(private random: Random) {}

  insert(card: T): void {
    this.cards.splice(this.random(this.cards.length + 1), 0, card);
  }

  toArray(): T[] {
    return structuredClone(this.cards);
  }
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const deck = new Deck<T>(random);
  for (const item of items) deck.insert(item);
  console.log('shuffled', deck.toArray());
  return deck.toArray();
}

export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  if (rows % 2 && cols % 2) throw new RuleError('one tile would have no partner');
  const matrix = Matrix.build<Tile>(rows, cols, () => ({ face: -1, state: 'down' }));
  shuffle([...matrix.cells()], random).forEach((cell, i) =>
    matrix.set(cell, { face: i >> 1, state: 'down' }),
  );
  return matrix.freeze();
}
