import { declareFor, RANDOM, type Tally } from '@tilework/autograder/checks';
import { type MatchTiles, MISS_MS, PREVIEW_MS } from '@tilework/engine';
import type * as Reveal from '@tilework/engine/reveal';
import { fairDealOfFour, fairDealOfTwenty } from '../../03-pairs/tests/inputs.ts';
import { at, FOUR_TILES, game } from './visible.ts';

const { check } = declareFor<typeof Reveal>();

/** 11 by 12 tiles, where each row holds six faces twice over. `isUp` is asked about each face. */
function large(isUp: (face: number, col: number) => boolean, rest: Partial<MatchTiles>): MatchTiles {
  const row = (first: number): string =>
    Array.from({ length: 12 }, (_, col) => {
      const face = first + (col % 6);
      return isUp(face, col) ? `${face}` : `#${face}`;
    }).join(' ');
  return game(Array.from({ length: 11 }, (_, index) => row(6 * index)).join('/'), rest);
}

/** Only the last face, or the first, is still to be found, and its left tile is picked. */
const LAST_TO_GO = large((face, col) => face !== 65 || col < 6, { picked: [at(10, 5)], moves: 140 });
const FIRST_TO_GO = large((face, col) => face !== 0 || col < 6, { picked: [at(0, 0)], moves: 65 });
const TWO_TO_GO = large((face, col) => (face !== 0 || col < 6) && face !== 65, {
  picked: [at(0, 0)],
  moves: 99,
});

/** 36 tiles in a row or a column. Only faces 1 and `other` are still to be found, and the first 1 is picked. */
function line(separator: ' ' | '/', other: number): MatchTiles {
  const tiles = Array.from({ length: 36 }, (_, index) => {
    const face = Math.floor(index / 2);
    return index === 3 || face === other ? `#${face}` : `${face}`;
  });
  return game(tiles.join(separator), { picked: [separator === ' ' ? at(0, 2) : at(2, 0)], moves: 20 });
}

const preview = (waitMs: number): MatchTiles => game('1 0 / 2 2 / 0 1', { phase: 'preview', waitMs });
const missed = (waitMs: number): MatchTiles =>
  game('1 0 / 2 2 / #0 #1', { phase: 'missed', picked: [at(0, 1), at(0, 0)], waitMs, moves: 7 });

const PARTNER_OF_FIRST: Tally<MatchTiles> = {
  what: 'the place of the tile that matches the top left one',
  outcomes: 11,
  of: ({ tiles }) => [`tile ${tiles.flat().findLastIndex((tile) => tile.face === tiles[0][0].face)}`],
};
const LAST_FACE: Tally<MatchTiles> = {
  what: 'the face of the bottom right tile',
  outcomes: 6,
  of: ({ tiles }) => [`face ${tiles[2][3].face}`],
};

export const checks = [
  check({
    id: 'any-size',
    rule: '6.1',
    fn: 'newMatchTiles',
    title: 'starts a game of any even size, and throws for any odd one',
    cases: [
      { args: [1, 1, RANDOM] },
      { args: [2, 1, RANDOM] },
      { args: [3, 1, RANDOM] },
      { args: [2, 3, RANDOM] },
      { args: [3, 5, RANDOM] },
      { args: [11, 12, RANDOM] },
    ],
    generated: 14,
  }),
  check({
    id: 'fresh-deal',
    rule: '6.1',
    fn: 'newMatchTiles',
    title: 'deals every arrangement equally often',
    weight: 1,
    cases: [
      { args: [4, 1, RANDOM], fair: { samples: 200, tallies: [FOUR_TILES] } },
      { args: [1, 4, RANDOM], fair: fairDealOfFour<MatchTiles>(({ tiles }) => tiles) },
      { args: [3, 4, RANDOM], fair: { samples: 100, tallies: [PARTNER_OF_FIRST, LAST_FACE] } },
      { args: [5, 4, RANDOM], fair: fairDealOfTwenty<MatchTiles>(({ tiles }) => tiles) },
    ],
  }),
  check({
    id: 'any-first-tile',
    rule: '6.3',
    fn: 'reveal',
    title: 'turns up the first tile of any turn',
    cases: [
      { args: [game('#0 / #0'), at(1, 0)] },
      { args: [game('#1 0 / 0 #1', { moves: 5 }), at(1, 1)] },
      { args: [game('#1 #0 / #2 #2 / #0 #1', { moves: 2 }), at(2, 0)] },
      { args: [large((face) => face < 30, { moves: 77 }), at(10, 11)] },
    ],
    generated: 8,
  }),
  check({
    id: 'any-match',
    rule: '6.4',
    fn: 'reveal',
    title: 'leaves any match up, and wins only when no tile is down',
    ignores: ['moves'],
    weight: 3,
    cases: [
      { args: [game('#0 0', { picked: [at(0, 1)] }), at(0, 0)] },
      { args: [game('1 #1 / #0 #0', { picked: [at(0, 0)], moves: 3 }), at(0, 1)] },
      { args: [game('#1 #1 / #0 0', { picked: [at(1, 1)] }), at(1, 0)] },
      { args: [game('#0 1 / #0 #1', { picked: [at(0, 1)] }), at(1, 1)] },
      { args: [game('2 0 #1 / #2 0 #1', { picked: [at(0, 0)], moves: 9 }), at(1, 0)] },
      { args: [TWO_TO_GO, at(0, 6)] },
      { args: [line(' ', 17), at(0, 3)] },
      { args: [line('/', 17), at(3, 0)] },
      { args: [FIRST_TO_GO, at(0, 6)] },
      { args: [LAST_TO_GO, at(10, 11)] },
    ],
    generated: 12,
  }),
  check({
    id: 'any-miss',
    rule: '6.5',
    fn: 'reveal',
    title: 'keeps any miss picked, in the order of the clicks',
    ignores: ['moves'],
    cases: [
      { args: [game('#0 1 / #0 #1', { picked: [at(0, 1)] }), at(0, 0)] },
      { args: [game('#0 #1 / 0 #1', { picked: [at(1, 0)], moves: 6 }), at(0, 1)] },
      { args: [game('#1 / #0 / #0 / 1', { picked: [at(3, 0)], moves: 1 }), at(2, 0)] },
      { args: [TWO_TO_GO, at(10, 11)] },
      // Faces 1 and 11 begin and end with the same digit.
      { args: [line(' ', 11), at(0, 22)] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-second-tile',
    rule: '6.3',
    fn: 'reveal',
    title: 'adds one move for any match, miss or win',
    ignores: ['tiles', 'phase', 'picked', 'waitMs'],
    weight: 1,
    cases: [
      { args: [game('0 / #0', { picked: [at(0, 0)] }), at(1, 0)] },
      { args: [game('#0 #1 / #0 1', { picked: [at(1, 1)] }), at(0, 0)] },
      { args: [game('#0 #1 / #0 1', { picked: [at(1, 1)], moves: 9 }), at(0, 1)] },
      { args: [game('#0 #1 / #0 1', { picked: [at(1, 1)], moves: 9 }), at(1, 0)] },
      { args: [TWO_TO_GO, at(10, 5)] },
      { args: [LAST_TO_GO, at(10, 11)] },
    ],
  }),
  check({
    id: 'any-ignored-click',
    rule: '6.2',
    fn: 'reveal',
    title: 'answers only a tile that is down, and only while picking',
    weight: 3,
    cases: [
      { args: [game('#0 #0'), at(0, 1)] },
      { args: [game('0 / 0', { phase: 'won', moves: 1 }), at(0, 0)] },
      { args: [game('#1 #0 / 1 #0', { picked: [at(1, 0)] }), at(1, 0)] },
      { args: [game('1 0 / 1 #0', { picked: [at(0, 1)], moves: 1 }), at(1, 0)] },
      { args: [game('#1 0 / #1 0', { moves: 2 }), at(1, 1)] },
      { args: [preview(0.5), at(2, 1)] },
      { args: [missed(MISS_MS), at(2, 0)] },
      { args: [missed(0.5), at(2, 1)] },
      { args: [missed(300), at(0, 0)] },
    ],
    generated: 12,
  }),
  check({
    id: 'any-time',
    rule: '6.6',
    fn: 'elapse',
    title: 'takes any time off a wait, and only off a wait',
    weight: 3,
    cases: [
      { args: [game('#0 #0'), 5000] },
      { args: [game('#0 0', { picked: [at(0, 1)] }), 0] },
      { args: [game('0 / 0', { phase: 'won', moves: 1 }), 0.5] },
      { args: [game('#1 0 / #1 0', { moves: 2 }), PREVIEW_MS] },
      { args: [game('1 0 / #1 0', { picked: [at(0, 0)], moves: 2 }), MISS_MS] },
      { args: [preview(PREVIEW_MS), 0] },
      { args: [preview(PREVIEW_MS), PREVIEW_MS - 0.25] },
      { args: [preview(1200.5), 800] },
      { args: [missed(MISS_MS), MISS_MS - 1] },
      { args: [missed(0.75), 0.5] },
      { args: [missed(1), 1 - 2 ** -10] },
      { args: [missed(250), 0] },
    ],
    generated: 16,
  }),
  check({
    id: 'any-end-of-wait',
    rule: '6.7',
    fn: 'elapse',
    title: 'ends any wait, and leaves matched pairs up',
    weight: 3,
    cases: [
      { args: [game('0 0', { phase: 'preview', waitMs: PREVIEW_MS }), PREVIEW_MS] },
      { args: [preview(0.25), 0.25] },
      { args: [preview(10), 16.5] },
      { args: [preview(PREVIEW_MS), 2 ** 32] },
      { args: [missed(1), 1] },
      { args: [missed(0.25), 0.5] },
      { args: [missed(MISS_MS), 60_000] },
      // Numbering the cells as if rows were 8 or 10 long gives row 1, col 0 a double in row 0.
      {
        args: [
          game('0 0 1 1 2 2 3 3 4 4 5 5 / 6 #6 7 #7 8 8 9 9 10 10 11 11', {
            phase: 'missed',
            picked: [at(1, 0), at(1, 2)],
            waitMs: 9,
            moves: 11,
          }),
          9,
        ],
      },
      { args: [large(() => true, { phase: 'preview', waitMs: 40 }), 50] },
      {
        args: [
          large((face, col) => face % 65 !== 0 || col >= 6, {
            phase: 'missed',
            picked: [at(10, 11), at(0, 6)],
            waitMs: 5,
            moves: 70,
          }),
          5,
        ],
      },
    ],
    generated: 16,
  }),
];
