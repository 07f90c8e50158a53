import type { Board, Random, Tile } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';

/** Sorting is fair when each item keeps one key, and no two keys are equal. */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const byKey = new Map<number, T>();
  while (byKey.size < items.length) {
    const key = random(2 ** 32);
    if (!byKey.has(key)) byKey.set(key, items[byKey.size]);
  }
  return [...byKey].sort(([a], [b]) => a - b).map(([, item]) => item);
}

export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  const pairs = (rows * cols) / 2;
  if (!Number.isInteger(pairs)) throw new RangeError('odd');
  const half = Array.from({ length: pairs }, (_, face): Tile => ({ face, state: 'down' }));
  return createBoard(rows, cols, shuffle(shuffle([...half, ...half], random), random));
}
