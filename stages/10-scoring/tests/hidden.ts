import { type Case, declareFor, RANDOM } from '@tilework/autograder/checks';
import { type Cell, type Random, type Shiny, SHINY_COLS, SHINY_ROWS } from '@tilework/engine';
import type * as Scoring from '@tilework/engine/scoring';
import { at, board, talliesOf } from '../../07-swap/tests/inputs.ts';
import { bothWays, largeBoard } from '../../08-process-table/tests/inputs.ts';
import { newPieces } from '../../09-clean-table/tests/inputs.ts';
import { gameOf } from './inputs.ts';

const { check } = declareFor<typeof Scoring>();

type Beat = Case<[Shiny, Random], Shiny>;

const DEALT = talliesOf((game: Shiny) => game.pieces);

function click(pieces: string, score: number, selected: Cell | null, cell: Cell): { args: [Shiny, Cell] } {
  return { args: [gameOf(board(pieces), score, selected), cell] };
}

function beat(pieces: string, score: number, selected: Cell | null = null): Beat {
  return { args: [gameOf(board(pieces), score, selected), RANDOM] };
}

/** Repeats a case, so that new pieces make runs of their own, and counts those pieces. */
function repeated({ args }: Beat, samples: number): Beat {
  const drawn = newPieces(args[0].pieces, args[0].selectionTable);
  const { colors, across, down } = talliesOf((game: Shiny) => drawn(game.pieces));
  return { args, fair: { samples, tallies: [colors, across, down] } };
}

export const checks = [
  check({
    id: 'any-run-price',
    rule: '10.1',
    fn: 'runScore',
    title: 'prices a run of any length',
    weight: 3,
    cases: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 64].map((length) => ({ args: [length] })),
    generated: 6,
  }),
  check({
    id: 'any-single-run',
    rule: '10.2',
    fn: 'tableScore',
    title: 'prices one run of any colour and length, wherever it lies',
    cases: bothWays('D', 'RRR', 'ODDD', 'LLLLO', 'YYOYY', 'OLL/LYG', 'OYG/BBB', 'OYYYYYYO', 'B'.repeat(17)),
  }),
  check({
    id: 'any-set-of-runs',
    rule: '10.2',
    fn: 'tableScore',
    title: 'adds up runs that touch or cross, on a board of any size',
    weight: 3,
    cases: bothWays(
      'YYYOOO',
      'YYYOYYYY',
      'LLL/LLL',
      'ODY/DDD/YDO',
      'RRR/ROY/RYO',
      'BBBB/BBBB/BBBB',
      largeBoard(),
    ),
    generated: 20,
  }),
  check({
    id: 'any-new-game',
    rule: '10.3',
    fn: 'newShiny',
    title: 'starts a fair, marked and unscored game of any size',
    weight: 3,
    cases: [
      { args: [1, 1, RANDOM] },
      { args: [2, 5, RANDOM] },
      { args: [12, 1, RANDOM] },
      { args: [SHINY_ROWS, SHINY_COLS, RANDOM] },
      {
        args: [9, 11, RANDOM],
        fair: { samples: 12, tallies: [DEALT.colors, DEALT.rowRuns, DEALT.columnRuns] },
      },
    ],
    generated: 8,
  }),
  check({
    id: 'any-selection',
    rule: '10.4',
    fn: 'press',
    title: 'selects and swaps as in stage 07, and keeps the score',
    ignores: ['selectionTable'],
    cases: [
      click('R', 0, null, at(0, 0)),
      click('R', 0, at(0, 0), at(0, 0)),
      click('OY', 30, at(0, 0), at(0, 1)),
      click('O/Y', 150, at(1, 0), at(0, 0)),
      click('OYG', 90, at(0, 0), at(0, 2)),
      click('OY/GB', 4500, at(0, 1), at(1, 0)),
      click('OY/GB', 60, null, at(1, 0)),
      // A run that is waiting to be cleaned holds up neither click.
      click('LLLO', 30, null, at(0, 1)),
      click('LLLO', 30, at(0, 0), at(0, 3)),
    ],
  }),
  check({
    id: 'any-press',
    rule: '10.4',
    fn: 'press',
    title: 'marks the runs that a swap makes or leaves, and pays for none',
    ignores: ['selected'],
    weight: 3,
    cases: [
      click('LLL', 30, null, at(0, 1)),
      click('LLLO', 30, at(0, 0), at(0, 3)),
      click('R/O/R/R', 0, at(0, 0), at(1, 0)),
      click('D/D/D/O', 120, at(2, 0), at(3, 0)),
      click('YYO/OOY', 270, at(0, 2), at(1, 2)),
      click('BBBO/YGLD/OYGG', 60, at(1, 3), at(0, 3)),
      { args: [gameOf(largeBoard(), 990, at(8, 10)), at(7, 10)] },
    ],
    generated: 24,
  }),
  check({
    id: 'any-cascade',
    rule: '10.5',
    fn: 'cascade',
    title: 'scores, cleans and marks any board',
    weight: 4,
    cases: [
      beat('D', 0),
      beat('RRR', 0),
      beat('O/L/L/L', 90),
      beat('ODY/DDD/YDO', 30),
      beat('OYGBOY/LLLDDD', 1500),
      { args: [gameOf(largeBoard(), 99990), RANDOM] },
    ],
    generated: 20,
  }),
  check({
    id: 'any-chain',
    rule: '10.5',
    fn: 'cascade',
    title: 'marks the runs that dropped or new pieces make, and neither cleans nor scores them yet',
    cases: [
      beat('Y/Y/B/B/B/Y', 0),
      beat('OYDDO/YDGGG', 60),
      repeated(beat('OYGBOYGB/DDDDDDDD/LLLLLLLL/RRRRRRRR/DDDDDDDD', 30), 10),
    ],
  }),
  check({
    id: 'selection-stays',
    rule: '10.5',
    fn: 'cascade',
    title: 'keeps the selected cell, even if its piece drops or goes',
    weight: 1,
    cases: [
      beat('OY', 30, at(0, 1)),
      beat('LLL', 0, at(0, 0)),
      beat('OYG/DDD', 60, at(0, 2)),
      beat('OYG/DDD', 60, at(1, 1)),
      beat('DDD/OYG', 60, at(1, 0)),
    ],
  }),
  check({
    id: 'any-score',
    rule: '10.6',
    fn: 'getScore',
    title: 'gives the score of any game',
    weight: 1,
    cases: [
      { args: [gameOf(board('RRR'), 0)] },
      { args: [gameOf(board('OYG'), 30, at(0, 0))] },
      { args: [gameOf(board('D/D/D/D'), 1234560)] },
    ],
    generated: 6,
  }),
];
