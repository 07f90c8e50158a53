// Each case is a game to start with and a few steps. After each step, the screen must be as the rules say.
import { declareFor } from '@tilework/autograder/checks';
import { click, clickBeside, type Driven, NEW_GAME, type Step, wait } from '@tilework/autograder/labs';
import { MISS_MS, PREVIEW_MS, readBoard, TILES } from '@tilework/engine';
import { type drivers, only, type Setup } from './driver.ts';

const { check } = declareFor<Driven<typeof drivers>>();

export const notations = [TILES];

const LAYOUT = { rows: 5, cols: 4, left: 12, top: 12, width: 70, height: 56, gap: 6 };

/** With a `waitMs`, the game is in its preview. */
export function setup(board: string, waitMs = 0, moves = 0): Setup {
  const tiles = readBoard(board, TILES);
  return {
    layout: { ...LAYOUT, rows: tiles.length, cols: tiles[0].length },
    game: { tiles, phase: waitMs > 0 ? 'preview' : 'picking', picked: [], waitMs, moves },
  };
}

export function at(row: number, col: number): Step {
  return click(LAYOUT, row, col);
}

const DOWN = '#0 #1 #2 / #2 #0 #1';
const UP = '0 1 2 / 2 0 1';
const MISS = [at(0, 0), at(0, 1)];

export const checks = [
  check({
    id: 'shows-each-change',
    rule: 'L2.1',
    fn: 'startMatchTiles',
    title: 'shows the tiles and the moves, and follows each click',
    ignores: only('tiles', 'label'),
    cases: [
      { args: [setup(UP, PREVIEW_MS), []] },
      { args: [setup(DOWN), [at(0, 1), clickBeside(2, 2), at(1, 2)]] },
    ],
  }),
  check({
    id: 'waits-exactly',
    rule: 'L2.2',
    fn: 'startMatchTiles',
    title: 'ends a preview and a miss on time',
    ignores: only('tiles'),
    cases: [
      { args: [setup(UP, PREVIEW_MS), [wait(PREVIEW_MS - 1), wait(1)]] },
      { args: [setup(DOWN), [...MISS, wait(MISS_MS - 1), wait(1)]] },
      {
        args: [
          setup(DOWN),
          [...MISS, wait(MISS_MS - 300), at(1, 0), wait(300), ...MISS, wait(MISS_MS - 300)],
        ],
      },
      { args: [setup(UP, 1200), [wait(1200)]] },
    ],
    generated: 4,
  }),
  check({
    id: 'knocks',
    rule: 'L2.3',
    fn: 'startMatchTiles',
    title: 'knocks when a tile turns, and only then',
    ignores: only('knocks'),
    cases: [{ args: [setup(DOWN), [at(0, 0), at(0, 0), clickBeside(2, 2), at(0, 1), at(1, 0)]] }],
  }),
  check({
    id: 'announces-a-win',
    rule: 'L2.4',
    fn: 'startMatchTiles',
    title: 'announces a win once, after it shows',
    ignores: only('label', 'alert'),
    cases: [{ args: [setup('0 #1 / #1 0', 0, 6), [at(0, 1), at(1, 0), at(0, 0)]] }],
  }),
  check({
    id: 'deals-again',
    rule: 'L2.5',
    fn: 'startMatchTiles',
    title: 'deals again, with a whole preview',
    ignores: only('tiles', 'label'),
    cases: [
      { args: [setup(DOWN, 0, 4), [NEW_GAME, wait(PREVIEW_MS - 1), wait(1)]] },
      { args: [setup(DOWN), [...MISS, NEW_GAME, wait(PREVIEW_MS - 1), wait(1)]] },
      { args: [setup(UP, PREVIEW_MS), [wait(1000), NEW_GAME, wait(PREVIEW_MS - 1000), wait(1000)]] },
    ],
    generated: 6,
  }),
];
