import { declareFor, inAnyOrder, type Tally, RANDOM } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/pairs';

const { check } = declareFor<typeof Stage>();

export function orders(outcomes: number): Tally<number[]> {
  return { what: 'the order', outcomes, of: (items) => [items.join(' ')] };
}

export const checks = [
  check({
    id: 'three-items',
    rule: '3.1',
    fn: 'shuffle',
    title: 'is fair',
    cases: [
      {
        args: [[1, 2, 3], RANDOM],
        expected: inAnyOrder([1, 2, 3]),
        fair: { samples: 300, tallies: [orders(6)] },
      },
    ],
  }),
];
