import {
  declareFor,
  type Expected,
  judged,
  oneOf,
  RANDOM,
  type Tally,
  THROWS_RANGE_ERROR,
} from '@tilework/autograder/checks';
import {
  type Board,
  type Cell,
  type MatchTiles,
  MISS_MS,
  PREVIEW_MS,
  readBoard,
  type Tile,
  TILES,
} from '@tilework/engine';
import type * as Reveal from '@tilework/engine/reveal';

const { check } = declareFor<typeof Reveal>();

export const notations = [TILES];

export const at = (row: number, col: number): Cell => ({ row, col });

/** A game from its tiles as text. Unless `rest` says otherwise, the first turn is about to begin. */
export function game(tiles: string, rest: Partial<MatchTiles> = {}): MatchTiles {
  return { tiles: readBoard(tiles, TILES), phase: 'picking', picked: [], waitMs: 0, moves: 0, ...rest };
}

/** A new game of this size, however its pairs are arranged. */
export function anyNewGame(rows: number, cols: number): Expected<MatchTiles> {
  const faces = [...Array((rows * cols) / 2).keys()];
  const anyRow = Array.from({ length: cols }, () => ({ face: oneOf(faces), state: 'up' as const }));
  const tiles = judged<Board<Tile>>(
    'two tiles of each face, all up',
    Array.from({ length: rows }, () => anyRow),
    (board) => {
      const counts = faces.map(() => 0);
      for (const tile of board.flat()) counts[tile.face]++;
      const face = counts.findIndex((count) => count > 2);
      return face === -1 ? null : `face ${face} appears ${counts[face]} times`;
    },
  );
  return { tiles, phase: 'preview', picked: [], waitMs: PREVIEW_MS, moves: 0 };
}

export const FOUR_TILES: Tally<MatchTiles> = {
  what: 'the arrangement of the faces',
  outcomes: 6,
  of: ({ tiles }) => [tiles.map((row) => row.map((tile) => tile.face).join(' ')).join(' / ')],
};

const PREVIEW = game('0 1 1 0', { phase: 'preview', waitMs: PREVIEW_MS });
const FRESH = game('#0 #1 #1 #0');
const ONE_PICKED = game('0 #1 #1 #0', { picked: [at(0, 0)] });
const MISSED = game('0 1 #1 #0', {
  phase: 'missed',
  picked: [at(0, 0), at(0, 1)],
  waitMs: MISS_MS,
  moves: 1,
});
const ONE_MATCHED = game('0 #1 #1 0', { moves: 1 });
const ONE_TO_GO = game('0 1 #1 0', { picked: [at(0, 1)], moves: 1 });
const WON = game('0 1 1 0', { phase: 'won', moves: 2 });
const LATE_MISS = game('2 #0 1 / 0 2 #1', {
  phase: 'missed',
  picked: [at(1, 0), at(0, 2)],
  waitMs: MISS_MS,
  moves: 4,
});

export const checks = [
  check({
    id: 'starts-with-preview',
    rule: '6.1',
    fn: 'newMatchTiles',
    title: 'starts the preview of a fresh deal, and throws for an odd number of cells',
    cases: [
      { args: [1, 2, RANDOM], expected: game('0 0', { phase: 'preview', waitMs: PREVIEW_MS }) },
      { args: [1, 3, RANDOM], expected: THROWS_RANGE_ERROR },
      { args: [2, 2, RANDOM], expected: anyNewGame(2, 2), fair: { samples: 60, tallies: [FOUR_TILES] } },
      { args: [3, 2, RANDOM], expected: anyNewGame(3, 2) },
    ],
  }),
  check({
    id: 'first-tile',
    rule: '6.3',
    fn: 'reveal',
    title: 'turns the first tile up without counting a move',
    cases: [
      { args: [FRESH, at(0, 0)], expected: ONE_PICKED },
      { args: [ONE_MATCHED, at(0, 1)], expected: ONE_TO_GO },
      { args: [game('#0 #1 / #0 #1'), at(1, 0)], expected: game('#0 #1 / 0 #1', { picked: [at(1, 0)] }) },
    ],
    generated: 10,
  }),
  check({
    id: 'match',
    rule: '6.4',
    fn: 'reveal',
    title: 'leaves a match up, and wins with the last one',
    ignores: ['moves'],
    cases: [
      { args: [ONE_PICKED, at(0, 3)], expected: ONE_MATCHED },
      { args: [ONE_TO_GO, at(0, 2)], expected: WON },
    ],
    generated: 10,
  }),
  check({
    id: 'miss',
    rule: '6.5',
    fn: 'reveal',
    title: 'leaves a miss showing, and starts the wait',
    ignores: ['moves'],
    cases: [
      { args: [ONE_PICKED, at(0, 1)], expected: MISSED },
      { args: [game('2 #0 #1 / 0 2 #1', { picked: [at(1, 0)], moves: 3 }), at(0, 2)], expected: LATE_MISS },
    ],
    generated: 10,
  }),
  check({
    id: 'second-tile',
    rule: '6.3',
    fn: 'reveal',
    title: 'counts one move for the second tile, match or miss',
    ignores: ['tiles', 'phase', 'picked', 'waitMs'],
    cases: [
      { args: [ONE_PICKED, at(0, 3)], expected: ONE_MATCHED },
      { args: [ONE_PICKED, at(0, 1)], expected: MISSED },
      { args: [ONE_TO_GO, at(0, 2)], expected: WON },
    ],
  }),
  check({
    id: 'ignored-clicks',
    rule: '6.2',
    fn: 'reveal',
    title: 'ignores a tile that is up, and any click during a wait',
    cases: [
      { args: [FRESH, at(0, 0)], expected: ONE_PICKED },
      { args: [ONE_PICKED, at(0, 0)], expected: ONE_PICKED },
      { args: [ONE_MATCHED, at(0, 3)], expected: ONE_MATCHED },
      { args: [MISSED, at(0, 2)], expected: MISSED },
      { args: [PREVIEW, at(0, 1)], expected: PREVIEW },
      { args: [WON, at(0, 1)], expected: WON },
    ],
    generated: 10,
  }),
  check({
    id: 'counts-down',
    rule: '6.6',
    fn: 'elapse',
    title: 'shortens a wait, and changes nothing when there is none',
    cases: [
      { args: [PREVIEW, 1000], expected: { ...PREVIEW, waitMs: PREVIEW_MS - 1000 } },
      { args: [MISSED, 16.5], expected: { ...MISSED, waitMs: MISS_MS - 16.5 } },
      { args: [ONE_PICKED, 1000], expected: ONE_PICKED },
      { args: [WON, 1000], expected: WON },
    ],
    generated: 10,
  }),
  check({
    id: 'wait-ends',
    rule: '6.7',
    fn: 'elapse',
    title: 'turns the right tiles down when the wait reaches or passes 0',
    cases: [
      { args: [PREVIEW, PREVIEW_MS], expected: FRESH },
      { args: [MISSED, MISS_MS], expected: { ...FRESH, moves: 1 } },
      { args: [MISSED, MISS_MS + 1], expected: { ...FRESH, moves: 1 } },
      { args: [LATE_MISS, MISS_MS], expected: game('2 #0 #1 / #0 2 #1', { moves: 4 }) },
    ],
    generated: 10,
  }),
];
