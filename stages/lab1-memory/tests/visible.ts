// Each case is a game to start with and a few steps. After each step, the screen must be as the rules say.
import { declareFor } from '@tilework/autograder/checks';
import { click, clickBeside, type Driven, NEW_GAME, type Step, wait } from '@tilework/autograder/labs';
import { type Layout, readBoard, START_LIMIT, TILES } from '@tilework/engine';
import { type drivers, only, type Setup } from './driver.ts';

const { check } = declareFor<Driven<typeof drivers>>();

export const notations = [TILES];

const LAYOUT = { rows: 4, cols: 4, left: 20, top: 20, width: 75, height: 40, gap: 5 };

export function layoutOf(rows: number, cols: number): Layout {
  return { ...LAYOUT, rows, cols };
}

export function setup(board: string, counter = START_LIMIT, limit = START_LIMIT): Setup {
  const tiles = readBoard(board, TILES);
  return {
    layout: layoutOf(tiles.length, tiles[0].length),
    game: { memory: { tiles, first: null, moves: 0 }, limit, counter },
  };
}

export function at(row: number, col: number): Step {
  return click(LAYOUT, row, col);
}

const PAIR = '#0 #0';
const SIX = '#0 #1 #2 / #2 #0 #1';

export const checks = [
  check({
    id: 'three-states',
    rule: 'L1.1',
    fn: 'drawTiles',
    title: 'fills each tile with the colour of its state',
    weight: 2,
    cases: [
      { args: [{ layout: layoutOf(1, 1), tiles: readBoard('#0', TILES) }, []] },
      { args: [{ layout: layoutOf(1, 3), tiles: readBoard('1 #1 _2', TILES) }, []] },
      { args: [{ layout: layoutOf(2, 3), tiles: readBoard('0 _1 #2 / 2 #0 _1', TILES) }, []] },
    ],
    generated: 6,
  }),
  check({
    id: 'shows-the-game',
    rule: 'L1.2',
    fn: 'startMemory',
    title: 'shows the tiles and the message at once',
    ignores: only('tiles', 'message', 'ink', 'under'),
    cases: [{ args: [setup(PAIR), []] }, { args: [setup('_0 #1 / #1 _0', 12), []] }],
  }),
  check({
    id: 'one-message',
    rule: 'L1.2',
    fn: 'startMemory',
    title: 'lets no earlier message show through',
    ignores: only('under'),
    cases: [{ args: [setup(PAIR), [wait(1000)]] }],
  }),
  check({
    id: 'click-picks',
    rule: 'L1.3',
    fn: 'startMemory',
    title: 'picks the tile under a click, and ignores other clicks',
    ignores: only('tiles'),
    cases: [
      { args: [setup(SIX), [at(0, 0)]] },
      { args: [setup(SIX), [at(0, 1), at(1, 2)]] },
      { args: [setup(SIX), [at(1, 0), clickBeside(5, 5), at(0, 0)]] },
    ],
    generated: 4,
  }),
  check({
    id: 'steady-clock',
    rule: 'L1.4',
    fn: 'startMemory',
    title: 'ticks once a second, whatever is clicked',
    ignores: only('message'),
    cases: [
      { args: [setup(SIX), [wait(999), wait(1), wait(1000)]] },
      { args: [setup(SIX), [wait(600), at(0, 0), wait(400), wait(600)]] },
    ],
  }),
  check({
    id: 'stops-at-the-end',
    rule: 'L1.5',
    fn: 'startMemory',
    title: 'stops its timer at the end, and celebrates a win once',
    ignores: only('message', 'timers', 'confetti'),
    cases: [
      { args: [setup(PAIR), [at(0, 0), at(0, 1), at(0, 0), wait(1000)]] },
      { args: [setup(PAIR, 1), [wait(1000), at(0, 0)]] },
    ],
  }),
  check({
    id: 'next-round',
    rule: 'L1.6',
    fn: 'startMemory',
    title: 'starts the next round, with one new clock',
    ignores: only('tiles', 'message', 'confetti'),
    cases: [
      { args: [setup(SIX), [at(0, 0), NEW_GAME, at(0, 1), at(0, 2)]] },
      { args: [setup(SIX), [wait(400), NEW_GAME, wait(600), wait(400)]] },
      { args: [setup(PAIR), [at(0, 0), at(0, 1), NEW_GAME, wait(1000)]] },
      { args: [setup(SIX), [NEW_GAME, wait(400), NEW_GAME, wait(600), wait(400)]] },
      { args: [setup(PAIR), [NEW_GAME, at(0, 0), at(0, 1)]] },
    ],
    generated: 6,
  }),
];
