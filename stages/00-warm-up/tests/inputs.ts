import { declareFor } from '@tilework/autograder/checks';
import type * as WarmUp from '@tilework/engine/warm-up';

const { input } = declareFor<typeof WarmUp>();

export const inputs = [
  input('isBetween', 'W.1', (draw) => {
    const low = draw.int(0, 9);
    const high = low + draw.size(0, 9);
    return [draw.pick([low, high, low - 1, high + 1, draw.int(-20, 20)]), low, high];
  }),
  input('fullBoxes', 'W.2', (draw) => [draw.size(0, 60), draw.size(1, 9)]),
  input('cellName', 'W.3', (draw) => [draw.cell(12, 12)]),
  input('total', 'W.4', (draw) => [draw.list(draw.size(0, 8), () => draw.int(0, 20))]),
  input('sameCell', 'W.5', (draw) => {
    const cell = draw.cell(4, 4);
    return [cell, draw.chance(40) ? { ...cell } : draw.cell(4, 4)];
  }),
  input('markOne', 'W.6', (draw) => {
    const [rows, cols] = [draw.size(1, 6), draw.size(1, 6)];
    return [rows, cols, draw.cell(rows, cols)];
  }),
];
