import { declareFor } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/flip';

const { check } = declareFor<typeof Stage>();

export const checks = [
  check({
    id: 'any-point',
    rule: '2.1',
    fn: 'cellAt',
    title: 'follows any layout',
    cases: [
      {
        args: [
          { rows: 3, cols: 4, left: 2, top: 3, width: 8, height: 9, gap: 2 },
          { x: 12, y: 15 },
        ],
      },
    ],
    generated: 20,
  }),
];
