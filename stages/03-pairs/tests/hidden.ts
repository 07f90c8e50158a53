import { declareFor, RANDOM, type Tally } from '@tilework/autograder/checks';
import type * as Pairs from '@tilework/engine/pairs';
import { PAIR_MET_FIRST, tileAndPartner } from './inputs.ts';
import { anyTiles, arrangements, orders, reordered, upTo } from './visible.ts';

const { check } = declareFor<typeof Pairs>();

function placeOf(item: number, length: number): Tally<unknown[]> {
  return {
    what: `where item ${item} ends up`,
    outcomes: length,
    of: (items) => [`index ${items.indexOf(item)}`],
  };
}

/**
 * A long list has too many orders to count. But take its places two at a time, using each place once: in a fair
 * shuffle, which of the two holds the smaller number is a coin toss, and the tosses are independent.
 */
function coinTosses(what: string, placesOf: (toss: number) => [number, number]): Tally<unknown[]> {
  return {
    what: `the order of two items that end up ${what}`,
    outcomes: 2,
    of: (items) =>
      upTo(items.length / 2).map((toss) => {
        const [a, b] = placesOf(toss);
        return Number(items[a]) < Number(items[b]) ? 'as it was' : 'reversed';
      }),
  };
}

export const checks = [
  check({
    id: 'any-items',
    rule: '3.1',
    fn: 'shuffle',
    title: 'keeps any items, in a list of any length',
    weight: 3,
    cases: [
      { args: [[], RANDOM] },
      { args: [[null], RANDOM] },
      { args: [[7, 7, 7], RANDOM] },
      { args: [[0, '', false, null], RANDOM], fair: { samples: 40, tallies: [] } },
      { args: [[[1, 2], [], [3]], RANDOM] },
      { args: [upTo(130), RANDOM], expected: reordered(130) },
    ],
    generated: 24,
  }),
  check({
    id: 'fair-short-lists',
    rule: '3.2',
    fn: 'shuffle',
    title: 'gives every order of a short list equally often',
    weight: 3,
    cases: [
      { args: [upTo(2), RANDOM], fair: { samples: 100, tallies: [orders(2)] } },
      { args: [upTo(3), RANDOM], fair: { samples: 200, tallies: [orders(6)] } },
      { args: [[0, 0, 1], RANDOM], fair: { samples: 60, tallies: [orders(3)] } },
      { args: [upTo(4), RANDOM], fair: { samples: 3000, tallies: [orders(24)] } },
    ],
  }),
  check({
    id: 'fair-long-lists',
    rule: '3.2',
    fn: 'shuffle',
    title: 'mixes the whole of a long list',
    cases: [
      { args: [upTo(9), RANDOM], fair: { samples: 200, tallies: [0, 4, 8].map((item) => placeOf(item, 9)) } },
      {
        args: [upTo(80), RANDOM],
        fair: {
          samples: 50,
          tallies: [
            coinTosses('side by side', (toss) => [2 * toss, 2 * toss + 1]),
            coinTosses('half the list apart', (toss) => [toss, toss + 40]),
          ],
        },
      },
    ],
  }),
  check({
    id: 'pairs-on-any-board',
    rule: '3.3',
    fn: 'dealPairs',
    title: 'deals each face twice on a board of any size',
    weight: 3,
    cases: [
      { args: [2, 1, RANDOM] },
      { args: [1, 10, RANDOM] },
      { args: [5, 4, RANDOM] },
      { args: [11, 12, RANDOM] },
    ],
    generated: 16,
  }),
  check({
    id: 'fair-deals',
    rule: '3.4',
    fn: 'dealPairs',
    title: 'gives every arrangement equally often, on a board of any shape',
    weight: 3,
    cases: [
      // The faintest common bias, exchanging with any position, takes this many deals to show. One row is cheapest.
      { args: [1, 4, RANDOM], fair: { samples: 8000, tallies: [arrangements(6)] } },
      { args: [3, 2, RANDOM], fair: { samples: 80, tallies: tileAndPartner(0, 6) } },
      { args: [4, 6, RANDOM], fair: { samples: 50, tallies: [PAIR_MET_FIRST, ...tileAndPartner(23, 24)] } },
    ],
  }),
  check({
    id: 'any-odd-board',
    rule: '3.5',
    fn: 'dealPairs',
    title: 'throws for every odd number of cells, and for no even one',
    weight: 1,
    cases: [
      { args: [3, 1, RANDOM] },
      { args: [1, 4, RANDOM], expected: anyTiles(1, 4) },
      { args: [6, 1, RANDOM], expected: anyTiles(6, 1) },
      { args: [3, 3, RANDOM] },
      { args: [11, 13, RANDOM] },
    ],
    generated: 6,
  }),
];
