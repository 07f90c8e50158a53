// Each case is a board to start with and a few steps. After each step, everything must be as the rules say.
import { declareFor } from '@tilework/autograder/checks';
import { click, clickBeside, type Driven, NEW_GAME, QUIT, type Step, wait } from '@tilework/autograder/labs';
import { CASCADE_MS, PIECES, readBoard } from '@tilework/engine';
import { type drivers, only, type Setup } from './driver.ts';
import type { Call, Models } from './model-driver.ts';

const { check } = declareFor<Driven<typeof drivers>>();

export const notations = [PIECES];

const LAYOUT = { rows: 8, cols: 8, left: 4, top: 4, width: 44, height: 44, gap: 0 };

export function models(board: string, other?: string): Models {
  return { pieces: readBoard(board, PIECES), ...(other && { others: readBoard(other, PIECES) }) };
}

export function setup(board: string): Setup {
  const pieces = readBoard(board, PIECES);
  return { layout: { ...LAYOUT, rows: pieces.length, cols: pieces[0].length }, pieces };
}

export const CASCADE: Call = { method: 'cascade' };
export const RESET: Call = { method: 'reset' };
export const press = (row: number, col: number): Call => ({ method: 'press', cell: { row, col } });
export const onB = (call: Call): Call => ({ ...call, on: 'b' });
export const at = (row: number, col: number): Step => click(LAYOUT, row, col);

/** What rule L4.3 is about, and the other rules are not. */
export const FIELDS = ['fields', 'fields of b'];

const RUN = 'YGB/GGG';
const NEARLY = 'GBG/YGY';

export const checks = [
  check({
    id: 'new-model',
    rule: 'L4.1',
    fn: 'ShinyButtons',
    title: 'starts with those pieces, their runs marked and no score',
    ignores: FIELDS,
    cases: [{ args: [models('GB'), []] }, { args: [models(RUN), []] }],
  }),
  check({
    id: 'press-cascade-reset',
    rule: 'L4.2',
    fn: 'ShinyButtons',
    title: 'presses, cascades and resets',
    ignores: FIELDS,
    cases: [
      { args: [models(NEARLY), [press(0, 1), press(1, 1)]] },
      { args: [models(RUN), [CASCADE]] },
      { args: [models(RUN), [CASCADE, press(0, 0), RESET]] },
    ],
    generated: 4,
  }),
  check({
    id: 'private-state',
    rule: 'L4.3',
    fn: 'ShinyButtons',
    title: 'keeps its state to itself',
    cases: [
      { args: [models('GB', 'YD'), [press(0, 0)]] },
      { args: [models(RUN, RUN), [CASCADE, onB(press(0, 0)), onB(press(0, 1))]] },
    ],
  }),
  check({
    id: 'paints-the-model',
    rule: 'L4.4',
    fn: 'startShiny',
    title: 'paints the cells, the pieces and the score',
    ignores: only('borders', 'pieces', 'label'),
    cases: [{ args: [setup('GB'), []] }, { args: [{ ...setup(RUN), presses: [{ row: 0, col: 2 }] }, []] }],
  }),
  check({
    id: 'clicks-and-beats',
    rule: 'L4.5',
    fn: 'startShiny',
    title: 'presses on a click, and cascades on each beat',
    ignores: only('borders', 'pieces', 'label'),
    cases: [
      { args: [setup(NEARLY), [at(0, 1), clickBeside(1, 1), at(1, 1)]] },
      { args: [setup(RUN), [wait(CASCADE_MS - 1), wait(1)]] },
      { args: [setup(NEARLY), [wait(2 * CASCADE_MS - 200), at(0, 1), at(1, 1), wait(200)]] },
    ],
    generated: 4,
  }),
  check({
    id: 'new-game-and-quit',
    rule: 'L4.6',
    fn: 'startShiny',
    title: 'resets on New Game, and stops on Quit',
    cases: [
      { args: [setup(RUN), [wait(CASCADE_MS), NEW_GAME]] },
      { args: [setup(RUN), [QUIT, wait(CASCADE_MS)]] },
      {
        args: [
          { ...setup('YGBYG/GBYGB/BYGBY/YGBYG'), seed: 1 },
          [wait(200), NEW_GAME, wait(CASCADE_MS - 200), wait(200), QUIT],
        ],
      },
    ],
    generated: 4,
  }),
];
