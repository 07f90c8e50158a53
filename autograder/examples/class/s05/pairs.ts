import type { Random, Tile } from '@tilework/engine';
import { createBoard } from '@tilework/engine/grid';
import { range } from './lists.ts';

export const shuffle = <T>(items: readonly T[], random: Random): T[] =>
  items
    .map((item) => ({ item, key: random(2 ** 32) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

export const dealPairs = (rows: number, cols: number, random: Random) =>
  createBoard(
    rows,
    cols,
    shuffle(
      shuffle(
        range((rows * cols) >> 1).flatMap((face): Tile[] => Array(2).fill({ face, state: 'down' })),
        random,
      ),
      random,
    ),
  );
