import {
  declareFor,
  IGNORED,
  inAnyOrder,
  judged,
  type Matcher,
  oneOf,
  RANDOM,
  type Tally,
  THROWS_RANGE_ERROR,
} from '@tilework/autograder/checks';
import { type Board, type Tile, TILES, writeBoard } from '@tilework/engine';
import type * as Pairs from '@tilework/engine/pairs';

const { check } = declareFor<typeof Pairs>();

export const notations = [TILES];

export const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Any board of this size that keeps rule 3.3. */
export function aDeal(rows: number, cols: number): Matcher {
  const faces = upTo((rows * cols) / 2);
  const anyTile = { face: oneOf(faces), state: 'down' } as const;
  const shape = upTo(rows).map(() => upTo(cols).map(() => anyTile));
  return judged<Board<Tile>>('two tiles of each face, all down', shape, (board) => {
    const counts = faces.map(() => 0);
    for (const tile of board.flat()) counts[tile.face]++;
    const face = counts.findIndex((count) => count > 2);
    return face === -1 ? null : `face ${face} appears ${counts[face]} times`;
  });
}

/** Any board of this size. Rule 3.5 asks only that there is one, so a slip in the faces does not cost it too. */
export function anyTiles(rows: number, cols: number): Matcher {
  const shape = upTo(rows).map(() => upTo(cols).map(() => IGNORED));
  return judged<Board<Tile>>('a board of tiles', shape, () => null);
}

/** Handing a list straight back is no shuffle. A fair one leaves 30 items in order less than once in 10 ** 32. */
export function reordered(length: number): Matcher {
  return judged<unknown[]>('the same items in a new order', inAnyOrder(upTo(length)), (items) =>
    items.every((item, index) => item === index) ? 'no item has moved' : null,
  );
}

export function orders(outcomes: number): Tally<unknown[]> {
  return { what: 'the order', outcomes, of: (items) => [items.join(' ')] };
}

export function arrangements(outcomes: number): Tally<Board<Tile>> {
  return {
    what: 'the arrangement',
    outcomes,
    of: (board) => [writeBoard(board, TILES).replaceAll('\n', ' / ')],
  };
}

export const checks = [
  check({
    id: 'same-items',
    rule: '3.1',
    fn: 'shuffle',
    title: 'returns the same items, none lost or repeated',
    cases: [
      { args: [[], RANDOM], expected: [] },
      { args: [['A'], RANDOM], expected: ['A'] },
      { args: [['A', 'B'], RANDOM], expected: inAnyOrder(['A', 'B']), fair: { samples: 20, tallies: [] } },
      { args: [[0, 0, 1, 1, 2], RANDOM], expected: inAnyOrder([0, 0, 1, 1, 2]) },
      { args: [upTo(30), RANDOM], expected: reordered(30) },
    ],
  }),
  check({
    id: 'every-order',
    rule: '3.2',
    fn: 'shuffle',
    title: 'gives every order equally often',
    cases: [
      {
        args: [['A', 'B'], RANDOM],
        expected: inAnyOrder(['A', 'B']),
        fair: { samples: 100, tallies: [orders(2)] },
      },
      {
        args: [['A', 'B', 'C'], RANDOM],
        expected: inAnyOrder(['A', 'B', 'C']),
        fair: { samples: 3000, tallies: [orders(6)] },
      },
    ],
  }),
  check({
    id: 'two-of-each',
    rule: '3.3',
    fn: 'dealPairs',
    title: 'deals each face twice, all down',
    cases: [
      { args: [1, 2, RANDOM], expected: aDeal(1, 2) },
      { args: [2, 2, RANDOM], expected: aDeal(2, 2) },
      { args: [2, 3, RANDOM], expected: aDeal(2, 3) },
      { args: [4, 4, RANDOM], expected: aDeal(4, 4) },
    ],
  }),
  check({
    id: 'every-arrangement',
    rule: '3.4',
    fn: 'dealPairs',
    title: 'gives every arrangement equally often',
    cases: [
      { args: [2, 2, RANDOM], expected: aDeal(2, 2), fair: { samples: 300, tallies: [arrangements(6)] } },
    ],
  }),
  check({
    id: 'odd-board',
    rule: '3.5',
    fn: 'dealPairs',
    title: 'throws a RangeError for an odd number of cells',
    cases: [
      { args: [1, 1, RANDOM], expected: THROWS_RANGE_ERROR },
      { args: [1, 3, RANDOM], expected: THROWS_RANGE_ERROR },
      { args: [3, 2, RANDOM], expected: anyTiles(3, 2) },
    ],
  }),
];
