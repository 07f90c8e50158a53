import { ELEMENT_COLORS, type Cell, type Field, type Pair, type Random } from '@tilework/engine';
import { Matrix } from './matrix.js';

enum Side {
  up,
  right,
  down,
  left,
}

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

const step = (cell: Cell, side: Pair['side']): Cell => ({
  row: cell.row + STEPS[side][0],
  col: cell.col + STEPS[side][1],
});

function ifFits(field: Field, pair: Pair): Pair | null {
  const matrix = new Matrix(field);
  return [pair.pivot, step(pair.pivot, pair.side)].every((cell) => matrix.get(cell) === null) ? pair : null;
}

export function spawnPair(field: Field, random: Random): Pair | null {
  const both = random(ELEMENT_COLORS ** 2);
  const pivot = { row: 1, col: Math.ceil(field[0].length / 2) - 1 };
  return ifFits(field, {
    pivot,
    side: 'up',
    colors: [both % ELEMENT_COLORS, Math.floor(both / ELEMENT_COLORS)],
  });
}

export function movePair(field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null {
  return ifFits(field, { ...pair, pivot: step(pair.pivot, direction) });
}

export function rotatePair(field: Field, pair: Pair): Pair | null {
  return ifFits(field, { ...pair, side: Side[(Side[pair.side] + 1) % 4] as Pair['side'] });
}

export function landPair(field: Field, pair: Pair): Field {
  const matrix = new Matrix(field);
  const parts = [pair.pivot, step(pair.pivot, pair.side)].map((cell, i) => ({
    ...cell,
    color: pair.colors[i],
  }));
  for (const { col, color } of parts.toSorted((a, b) => b.row - a.row)) {
    matrix.set({ row: matrix.freeze().findLastIndex((line) => line[col] === null), col }, color);
  }
  return matrix.freeze();
}
