import { declareFor, inAnyOrder, RANDOM } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/pairs';

const { input } = declareFor<typeof Stage>();

export const inputs = [
  input('shuffle', '3.1', (draw) => [draw.list(draw.size(0, 6), (index) => index), RANDOM]),
];

export const expected = { shuffle: (items) => inAnyOrder(items) };
