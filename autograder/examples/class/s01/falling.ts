import type { Cell, Field, Pair, Random } from '@tilework/engine';
import { build, column, put } from './boards';

const SIDES = ['up', 'right', 'down', 'left'] as const;

const beside = ({ row, col }: Cell, side: Pair['side']): Cell => ({
  row: row + Number(side === 'down') - Number(side === 'up'),
  col: col + Number(side === 'right') - Number(side === 'left'),
});

const ifItFits = (field: Field, pair: Pair): Pair | null =>
  [pair.pivot, beside(pair.pivot, pair.side)].every(({ row, col }) => field[row]?.[col] === null)
    ? pair
    : null;

export const spawnPair = (field: Field, random: Random): Pair | null =>
  ifItFits(field, {
    side: 'up',
    pivot: { row: 1, col: (field[0].length - 1) >> 1 },
    colors: [random(4), random(4)],
  });

export const movePair = (field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null =>
  ifItFits(field, { ...pair, pivot: beside(pair.pivot, direction) });

export const rotatePair = (field: Field, pair: Pair): Pair | null =>
  ifItFits(field, { ...pair, side: SIDES[(SIDES.indexOf(pair.side) + 1) % 4] });

// Both elements go in where they are, and then every column settles.
export function landPair(field: Field, { pivot, side, colors }: Pair): Field {
  const floating = put(put(field, pivot, colors[0]), beside(pivot, side), colors[1]);
  const stacks = field[0].map((_, col) => column(floating, col).filter((element) => element !== null));
  return build(field.length, stacks.length, (row, col) => stacks[col].at(row - field.length) ?? null);
}
