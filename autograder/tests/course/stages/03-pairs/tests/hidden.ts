import { declareFor, RANDOM } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/pairs';
import { orders } from './visible.ts';

const { check } = declareFor<typeof Stage>();

export const checks = [
  check({
    id: 'four-items',
    rule: '3.1',
    fn: 'shuffle',
    title: 'is fair for more items',
    cases: [{ args: [[5, 6, 7, 8], RANDOM], fair: { samples: 600, tallies: [orders(24)] } }],
    generated: 5,
  }),
];
