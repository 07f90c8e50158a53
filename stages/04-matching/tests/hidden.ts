import { declareFor, RANDOM } from '@tilework/autograder/checks';
import type { Memory } from '@tilework/engine';
import type * as Matching from '@tilework/engine/matching';
import { fairDealOfFour, fairDealOfTwenty } from '../../03-pairs/tests/inputs.ts';
import { arrangements } from '../../03-pairs/tests/visible.ts';
import { largeGame } from './large.ts';
import { at, game } from './visible.ts';

const { check } = declareFor<typeof Matching>();

const DEALS = arrangements(90);

export const checks = [
  check({
    id: 'any-new-game',
    rule: '4.1',
    fn: 'newMemory',
    title: 'deals afresh on a board of any size, and throws for an odd one',
    weight: 3,
    cases: [
      {
        args: [2, 3, RANDOM],
        fair: { samples: 120, tallies: [{ ...DEALS, of: ({ tiles }) => DEALS.of(tiles) }] },
      },
      { args: [1, 4, RANDOM], fair: fairDealOfFour<Memory>(({ tiles }) => tiles) },
      { args: [3, 3, RANDOM] },
      { args: [4, 5, RANDOM], fair: fairDealOfTwenty<Memory>(({ tiles }) => tiles) },
      { args: [12, 7, RANDOM] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-tile-not-down',
    rule: '4.2',
    fn: 'pick',
    title: 'ignores every tile that is not down, at any point in a turn',
    cases: [
      { args: [game('_0 / _0', null, 1), at(1, 0)] },
      { args: [game('#0 / 0', at(1, 0), 0), at(1, 0)] },
      { args: [game('_1 0 / _1 #0', at(0, 1), 4), at(0, 0)] },
      { args: [game('_1 #0 / _1 #0', null, 4), at(0, 1)] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-first-pick',
    rule: '4.3',
    fn: 'pick',
    title: 'takes any tile that is down as the first',
    cases: [
      { args: [game('#0 / #0', null, 0), at(1, 0)] },
      { args: [game('#1 _0 _0 #1', null, 7), at(0, 0)] },
      { args: [largeGame([1, 65], null), at(10, 11)] },
    ],
    generated: 8,
  }),
  check({
    id: 'any-match',
    rule: '4.4',
    fn: 'pick',
    title: 'empties a match wherever its tiles lie, and keeps their faces',
    ignores: ['first', 'moves'],
    cases: [
      { args: [game('#0 / 0', at(1, 0), 0), at(0, 0)] },
      { args: [game('#0 1 #1 #0', at(0, 1), 0), at(0, 2)] },
      { args: [game('#1 #0 / #1 0', at(1, 1), 1), at(0, 1)] },
      { args: [game('2 _0 #1 / _0 #1 #2', at(0, 0), 2), at(1, 2)] },
      { args: [largeGame([1, 65], at(10, 10)), at(10, 11)] },
    ],
    generated: 9,
  }),
  check({
    id: 'any-miss',
    rule: '4.5',
    fn: 'pick',
    title: 'turns the first tile back after any miss',
    ignores: ['first', 'moves'],
    cases: [
      { args: [game('1 #0 #0 #1', at(0, 0), 0), at(0, 1)] },
      { args: [game('#1 / 0 / #1 / #0', at(1, 0), 1), at(0, 0)] },
      { args: [game('_2 0 #1 / #1 #0 _2', at(0, 1), 1), at(1, 0)] },
      // Faces 1 and 11 begin and end with the same digit.
      { args: [largeGame([1, 11], at(0, 2), 1, 24), at(0, 22)] },
      // Row and column, written one after the other, are 110 for both cells.
      { args: [largeGame([11, 66], at(1, 10), 12, 12), at(11, 0)] },
      { args: [largeGame([1, 65], at(10, 10)), at(0, 2)] },
    ],
    generated: 9,
  }),
  check({
    id: 'any-end-of-turn',
    rule: '4.6',
    fn: 'pick',
    title: 'clears first and counts one move, however many went before',
    ignores: ['tiles'],
    cases: [
      { args: [game('_1 0 / _1 #0', at(0, 1), 99), at(1, 1)] },
      { args: [game('#1 0 / #1 #0', at(0, 1), 99), at(1, 0)] },
      { args: [game('0 #0', at(0, 0), 0), at(0, 1)] },
      { args: [game('#1 #0 1 #0', at(0, 2), 0), at(0, 1)] },
      { args: [largeGame([1, 65], at(10, 10)), at(0, 2)] },
    ],
    generated: 10,
  }),
  check({
    id: 'cleared-on-any-board',
    rule: '4.7',
    fn: 'isCleared',
    title: 'finds the last pair wherever it lies',
    weight: 4,
    cases: [
      { args: [game('_0 / _0', null, 1)] },
      { args: [game('0 / #0', at(0, 0), 0)] },
      { args: [game('#0 _1 _2 / #0 _2 _1', null, 3)] },
      { args: [game('_0 #1 _2 / _0 #1 _2', null, 9)] },
      { args: [game('_0 _1 #2 / _0 _1 #2', null, 2)] },
      { args: [game('#2 #2 / _0 _1 / _0 _1', null, 2)] },
      { args: [game('_0 _1 / #2 #2 / _0 _1', null, 2)] },
      { args: [game('_0 _1 / _0 _1 / #2 #2', null, 3)] },
      { args: [game('_0 _1 / _0 _1 / _2 _2', null, 3)] },
      { args: [game('_0 _1 _2 _3 / _4 _5 _6 _7 / _7 _6 _5 _4 / _3 _2 _1 _0', null, 12)] },
      { args: [largeGame([65], null)] },
      { args: [largeGame([17], null, 1, 36)] },
      { args: [largeGame([17], null, 36, 1)] },
      { args: [largeGame([], null)] },
    ],
    generated: 16,
  }),
];
