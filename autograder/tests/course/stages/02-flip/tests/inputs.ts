import { declareFor } from '@tilework/autograder/checks';
import type * as Stage from '@tilework/engine/flip';

const { input } = declareFor<typeof Stage>();

export const inputs = [
  input('cellAt', '2.1', (draw) => [
    {
      rows: draw.size(1, 5),
      cols: draw.size(1, 5),
      left: draw.size(0, 9),
      top: draw.size(0, 9),
      width: draw.size(1, 9),
      height: draw.size(1, 9),
      gap: draw.size(0, 2),
    },
    { x: draw.size(0, 20), y: draw.size(0, 20) },
  ]),
];
