import { declareFor, oneOf, RANDOM, THROWS_RANGE_ERROR } from '@tilework/autograder/checks';
import { type Cell, type Memory, readBoard, TILES, writeBoard } from '@tilework/engine';
import type * as Matching from '@tilework/engine/matching';

const { check } = declareFor<typeof Matching>();

export const notations = [TILES];

export const at = (row: number, col: number): Cell => ({ row, col });

export function game(tiles: string, first: Cell | null, moves: number): Memory {
  return { tiles: readBoard(tiles, TILES), first, moves };
}

const ANY_TILE = { face: oneOf([0, 1]), state: 'down' } as const;

export const checks = [
  check({
    id: 'fresh-deal',
    rule: '4.1',
    fn: 'newMemory',
    title: 'starts with a fresh deal, no first tile and no moves',
    cases: [
      { args: [1, 1, RANDOM], expected: THROWS_RANGE_ERROR },
      { args: [1, 2, RANDOM], expected: game('#0 #0', null, 0) },
      { args: [2, 1, RANDOM], expected: game('#0 / #0', null, 0) },
      {
        args: [1, 4, RANDOM],
        expected: { tiles: [[ANY_TILE, ANY_TILE, ANY_TILE, ANY_TILE]], first: null, moves: 0 },
        fair: {
          samples: 60,
          tallies: [{ what: 'the deal', outcomes: 6, of: ({ tiles }) => [writeBoard(tiles, TILES)] }],
        },
      },
    ],
  }),
  check({
    id: 'first-pick',
    rule: '4.3',
    fn: 'pick',
    title: 'turns the first tile up and remembers its cell',
    cases: [
      { args: [game('#0 #0', null, 0), at(0, 0)], expected: game('0 #0', at(0, 0), 0) },
      { args: [game('#0 #1 / #1 #0', null, 2), at(1, 0)], expected: game('#0 #1 / 1 #0', at(1, 0), 2) },
    ],
    generated: 10,
  }),
  check({
    id: 'not-down',
    rule: '4.2',
    fn: 'pick',
    title: 'ignores a tile that is up or empty',
    cases: [
      { args: [game('0 #0', at(0, 0), 0), at(0, 0)], expected: game('0 #0', at(0, 0), 0) },
      { args: [game('_0 _0 / #1 #1', null, 1), at(0, 1)], expected: game('_0 _0 / #1 #1', null, 1) },
      { args: [game('_0 _0 / 1 #1', at(1, 0), 1), at(0, 1)], expected: game('_0 _0 / 1 #1', at(1, 0), 1) },
      { args: [game('_0 _0 / #1 #1', null, 1), at(1, 1)], expected: game('_0 _0 / #1 1', at(1, 1), 1) },
    ],
    generated: 10,
  }),
  check({
    id: 'match',
    rule: '4.4',
    fn: 'pick',
    title: 'empties both tiles of a match',
    ignores: ['first', 'moves'],
    cases: [
      { args: [game('0 #0', at(0, 0), 0), at(0, 1)], expected: game('_0 _0', null, 1) },
      { args: [game('#0 1 / #1 #0', at(0, 1), 0), at(1, 0)], expected: game('#0 _1 / _1 #0', null, 1) },
    ],
    generated: 10,
  }),
  check({
    id: 'miss',
    rule: '4.5',
    fn: 'pick',
    title: 'leaves both tiles of a miss down',
    ignores: ['first', 'moves'],
    cases: [
      { args: [game('0 #1 / #1 #0', at(0, 0), 0), at(0, 1)], expected: game('#0 #1 / #1 #0', null, 1) },
      { args: [game('#0 #0 / 1 #1', at(1, 0), 0), at(0, 1)], expected: game('#0 #0 / #1 #1', null, 1) },
    ],
    generated: 10,
  }),
  check({
    id: 'end-of-turn',
    rule: '4.6',
    fn: 'pick',
    title: 'clears first and counts one move, after a match and after a miss',
    ignores: ['tiles'],
    cases: [
      { args: [game('0 #1 / #1 #0', at(0, 0), 3), at(1, 1)], expected: game('_0 #1 / #1 _0', null, 4) },
      { args: [game('0 #1 / #1 #0', at(0, 0), 3), at(1, 0)], expected: game('#0 #1 / #1 #0', null, 4) },
    ],
    generated: 10,
  }),
  check({
    id: 'all-empty',
    rule: '4.7',
    fn: 'isCleared',
    title: 'is true only when every tile is empty',
    cases: [
      { args: [game('#0 #0', null, 0)], expected: false },
      { args: [game('_0 _0', null, 1)], expected: true },
      { args: [game('_0 _0 / #1 #1', null, 2)], expected: false },
      { args: [game('1 #1 / _0 _0', at(0, 0), 1)], expected: false },
      { args: [game('_0 _1 / _1 _0', null, 5)], expected: true },
    ],
    generated: 10,
  }),
];
