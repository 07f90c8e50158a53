import {
  declareFor,
  type Draw,
  type Expectations,
  inAnyOrder,
  RANDOM,
  THROWS_RANGE_ERROR,
} from '@tilework/autograder/checks';
import type * as Pairs from '@tilework/engine/pairs';
import { drawItems } from '../../01-grid/tests/inputs.ts';
import { aDeal, upTo } from './visible.ts';

const { input } = declareFor<typeof Pairs>();

/** Rows and columns that hold a whole number of pairs, and at least `leastPairs` of them. */
export function drawEvenSize(draw: Draw, leastPairs = 1): [rows: number, cols: number] {
  const rows = draw.size(1, 6);
  const cols = draw.size(Math.ceil((2 * leastPairs) / rows), 6);
  return [rows, cols + ((rows * cols) % 2)];
}

export function drawOddSize(draw: Draw): [rows: number, cols: number] {
  return [2 * draw.size(0, 5) + 1, 2 * draw.size(0, 5) + 1];
}

export const inputs = [
  input('shuffle', '3.1', (draw) => [drawItems(draw, draw.size(0, 24)), RANDOM]),
  input('shuffle', '3.2', (draw) => [upTo(draw.size(2, 6)), RANDOM]),
  input('dealPairs', '3.3', (draw) => [...drawEvenSize(draw), RANDOM]),
  input('dealPairs', '3.4', (draw) => [...drawEvenSize(draw, 2), RANDOM]),
  input('dealPairs', '3.5', (draw) => [...drawOddSize(draw), RANDOM]),
];

export const expected: Expectations<typeof Pairs> = {
  shuffle: (items) => inAnyOrder(items),
  dealPairs: (rows, cols) => ((rows * cols) % 2 === 0 ? aDeal(rows, cols) : THROWS_RANGE_ERROR),
};
