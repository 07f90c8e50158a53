import { type Case, declareFor, RANDOM, type Tally } from '@tilework/autograder/checks';
import { type Board, type Color, MARKS, readBoard } from '@tilework/engine';
import type * as CleanTable from '@tilework/engine/clean-table';
import { at, board, build, calmColor, talliesOf, tallyAt } from '../../07-swap/tests/inputs.ts';
import { type Args, newPieces } from './inputs.ts';

const { check } = declareFor<typeof CleanTable>();

type Cleaning = Case<Args, Board<Color>>;

const clean = (pieces: string, marks: string): Cleaning => ({
  args: [board(pieces), readBoard(marks, MARKS), RANDOM],
});

function cleanCalm(rows: number, cols: number, isMarked: (row: number, col: number) => boolean): Cleaning {
  return { args: [build(rows, cols, calmColor), build(rows, cols, isMarked), RANDOM] };
}

/** Counts all the new pieces of a case, alone and with their neighbours. */
function pooled({ args }: Cleaning, samples: number): Cleaning {
  return { args, fair: { samples, tallies: Object.values(talliesOf(newPieces(args[0], args[1]))) } };
}

/** Counts each new piece of a case by itself. */
function holeByHole({ args }: Cleaning, samples: number): Cleaning {
  const tallies = newPieces(
    args[0],
    args[1],
  )(args[0]).flatMap((line, row) =>
    line.flatMap((color, col): Tally<Board<Color>>[] =>
      color === null ? [] : [tallyAt((after) => after, at(row, col))],
    ),
  );
  return { args, fair: { samples, tallies } };
}

export const checks = [
  check({
    id: 'removes-single-pieces',
    rule: '9.1',
    fn: 'cleanTable',
    title: 'removes the marked pieces and no others, run or no run',
    cases: [
      clean('D', '.'),
      clean('LLL', '...'),
      clean('O/L', './x'),
      clean('YO/LD', '../.x'),
      clean('YOG/LLL', '.../.x.'),
      clean('YOGB/LDLD', '..../x.xx'),
      cleanCalm(9, 11, (row, col) => row === (col % 8) + 1),
    ],
  }),
  check({
    id: 'removes-any-pattern',
    rule: '9.1',
    fn: 'cleanTable',
    title: 'removes any pattern of marks, on a board of any size',
    weight: 4,
    cases: [
      // Every way to mark a column of four, side by side.
      cleanCalm(4, 16, (row, col) => (col >> row) % 2 === 1),
      cleanCalm(14, 1, (row) => row > 1),
      cleanCalm(2, 33, (row, col) => row === 1 && col > 29),
      cleanCalm(13, 10, (row, col) => (row + col) % 2 === 0 || row === 12),
    ],
    generated: 18,
  }),
  check({
    id: 'drops-any-distance',
    rule: '9.2',
    fn: 'cleanTable',
    title: 'keeps every other piece in its column and its order',
    weight: 4,
    cases: [
      clean('R/O/L', '././x'),
      clean('D/O/L/R', '././x/.'),
      clean('L/O/L/L', './././x'),
      clean('OD/YL/GB', 'x./x./x.'),
      cleanCalm(33, 2, (row, col) => row === 32 - col),
    ],
    generated: 14,
  }),
  check({
    id: 'fills-every-hole',
    rule: '9.3',
    fn: 'cleanTable',
    title: 'draws a new piece for every hole, whatever was there or lies below',
    weight: 3,
    cases: [
      holeByHole(clean('L', 'x'), 50_000),
      holeByHole(clean('YYY/OGB', 'xxx/...'), 30),
      holeByHole(clean('ODL/OGD/ODG', 'xx./x.x/xxx'), 30),
      // A green piece would make a run here, and must be as likely as any other.
      holeByHole(clean('G/G/B', '././x'), 100),
      holeByHole(clean('OGG', 'x..'), 100),
      holeByHole(clean('GGO', '..x'), 100),
    ],
    generated: 6,
  }),
  check({
    id: 'fills-fairly',
    rule: '9.3',
    fn: 'cleanTable',
    title: 'makes all colours equally likely, and lets no new piece depend on another',
    weight: 3,
    cases: [
      pooled(clean('OG/BB/BB', '../xx/xx'), 40),
      pooled(
        cleanCalm(10, 9, () => true),
        9,
      ),
    ],
  }),
  check({
    id: 'leaves-any-new-run',
    rule: '9.4',
    fn: 'cleanTable',
    title: 'leaves the runs that the drop makes, in rows and columns',
    cases: [
      clean('R/O/R/R', './x/./.'),
      clean('LOY/DLL', '.../x..'),
      clean('Y/Y/B/B/B/Y', '././x/x/x/.'),
      clean('OYDDO/YDGGG', '...../..xxx'),
    ],
    generated: 10,
  }),
];
