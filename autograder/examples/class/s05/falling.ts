import type { Cell, Color, Field, Pair, Random } from '@tilework/engine';
import { die, put } from './lists.ts';

const go = ({ row, col }: Cell, s: Pair['side']) => ({
  row: row + +(s === 'down') - +(s === 'up'),
  col: col + +(s === 'right') - +(s === 'left'),
});

const fit = (f: Field, p: Pair) =>
  [p.pivot, go(p.pivot, p.side)].some((c) => f[c.row]?.[c.col] === undefined || f[c.row][c.col]) ? null : p;

const drop = (f: Field, c: Cell, color: Color): Field =>
  f[c.row + 1]?.[c.col] === null ? drop(f, go(c, 'down'), color) : put(f, c, color);

export const spawnPair = (f: Field, random: Random) =>
  fit(f, {
    pivot: { row: 1, col: (f[0].length - 1) >> 1 },
    side: 'up',
    colors: [random(2 ** 32) >>> 30, die(4, random)],
  });

export const movePair = (f: Field, p: Pair, d: 'left' | 'right' | 'down') =>
  fit(f, { ...p, pivot: go(p.pivot, d) });

export const rotatePair = (f: Field, p: Pair) =>
  fit(f, { ...p, side: ({ up: 'right', right: 'down', down: 'left', left: 'up' } as const)[p.side] });

export const landPair = (f: Field, { pivot, side, colors: [a, b] }: Pair) =>
  side === 'down' ? drop(drop(f, go(pivot, side), b), pivot, a) : drop(drop(f, pivot, a), go(pivot, side), b);
