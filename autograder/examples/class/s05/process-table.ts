import type { Board, Color, Run } from '@tilework/engine';
import { transpose } from './lists.ts';

const scan = (b: Board<Color>) =>
  b.flatMap((line, i) => [...line.join('').matchAll(/(.)\1{2,}/g)].map((m) => [i, m.index, m[0].length]));

export const findRuns = (b: Board<Color>): Run[] => [
  ...scan(transpose(b)).map(([col, row, length]): Run => ({
    start: { row, col },
    direction: 'column',
    length,
  })),
  ...scan(b).map(([row, col, length]): Run => ({ start: { row, col }, direction: 'row', length })),
];

export const processTable = (b: Board<Color>) =>
  b.map((line, r) =>
    line.map((p, c) =>
      [-2, -1, 0].some((from) => {
        const three = [from, from + 1, from + 2];
        return three.every((d) => line[c + d] === p) || three.every((d) => b[r + d]?.[c] === p);
      }),
    ),
  );
