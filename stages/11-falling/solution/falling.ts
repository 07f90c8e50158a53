import { type Cell, type Color, ELEMENT_COLORS, type Field, type Pair, type Random } from '@tilework/engine';
import { contains } from '@tilework/engine/grid';

const STEPS = {
  up: { row: -1, col: 0 },
  right: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
};

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;

function neighbor(cell: Cell, side: Pair['side']): Cell {
  return { row: cell.row + STEPS[side].row, col: cell.col + STEPS[side].col };
}

function partnerOf(pair: Pair): Cell {
  return neighbor(pair.pivot, pair.side);
}

function isFree(field: Field, cell: Cell): boolean {
  return contains(field, cell) && field[cell.row][cell.col] === null;
}

function fits(field: Field, pair: Pair): boolean {
  return isFree(field, pair.pivot) && isFree(field, partnerOf(pair));
}

/** Puts one element on top of a column's stack. */
function drop(field: Field, col: number, color: Color): Field {
  const row = field.findLastIndex((line) => line[col] === null);
  return field.with(row, field[row].with(col, color));
}

/** A new pair at the top of the field, or `null` if it does not fit. The field has 2 rows or more. */
export function spawnPair(field: Field, random: Random): Pair | null {
  const pivot = { row: 1, col: Math.floor((field[0].length - 1) / 2) };
  const pair: Pair = { pivot, side: 'up', colors: [random(ELEMENT_COLORS), random(ELEMENT_COLORS)] };
  return fits(field, pair) ? pair : null;
}

/** The pair one cell further in the direction, or `null` if it would not fit there. */
export function movePair(field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null {
  const moved = { ...pair, pivot: neighbor(pair.pivot, direction) };
  return fits(field, moved) ? moved : null;
}

/** The pair with its partner a quarter turn clockwise, or `null` if it would not fit. */
export function rotatePair(field: Field, pair: Pair): Pair | null {
  const turned = { ...pair, side: CLOCKWISE[pair.side] };
  return fits(field, turned) ? turned : null;
}

/** The field after both elements of the pair have fallen as far as they can. */
export function landPair(field: Field, pair: Pair): Field {
  const pivot = { col: pair.pivot.col, color: pair.colors[0] };
  const partner = { col: partnerOf(pair).col, color: pair.colors[1] };
  // The lower element lands first, so that an upright pair keeps its order.
  const [first, second] = pair.side === 'down' ? [partner, pivot] : [pivot, partner];
  const withFirst = drop(field, first.col, first.color);
  return drop(withFirst, second.col, second.color);
}
