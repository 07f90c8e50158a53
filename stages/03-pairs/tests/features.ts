import type { Features } from '@tilework/autograder/checks';
import { MEMORY_COLS, MEMORY_ROWS } from '@tilework/engine';
import type * as Pairs from '@tilework/engine/pairs';
import { sizeFeatures } from '../../01-grid/tests/features.ts';

const CELLS = MEMORY_ROWS * MEMORY_COLS;

/** For any function that deals a board of pairs. */
export const dealFeatures: Record<string, (rows: number, cols: number) => boolean> = {
  'the number of cells is odd': (rows, cols) => (rows * cols) % 2 === 1,
  'the number of cells is even': (rows, cols) => (rows * cols) % 2 === 0,
  'one side is odd and the other is even': (rows, cols) => (rows + cols) % 2 === 1,
  [`the board does not have ${CELLS} cells`]: (rows, cols) => rows * cols !== CELLS,
  ...sizeFeatures((rows: number, cols: number) => [rows, cols]),
};

export const features: Features<typeof Pairs> = {
  shuffle: {
    'the list has fewer than two items': (items) => items.length < 2,
    'the list has several items': (items) => items.length > 1,
    'the list has an odd length': (items) => items.length % 2 === 1,
    'the list holds an item twice': (items) =>
      new Set(items.map((item) => JSON.stringify(item))).size < items.length,
    'the list holds a value that counts as false, such as 0': (items) => !items.every(Boolean),
  },
  dealPairs: dealFeatures,
};
