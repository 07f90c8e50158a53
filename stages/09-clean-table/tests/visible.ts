import { type Case, declareFor, oneOf, RANDOM, type Tally } from '@tilework/autograder/checks';
import { type Board, type Color, COLOR_NAMES, MARKS, PIECES, type Random, readBoard } from '@tilework/engine';
import type * as CleanTable from '@tilework/engine/clean-table';

const { check } = declareFor<typeof CleanTable>();

export const notations = [PIECES, MARKS];

/** In `after`, a `?` is a new piece of any colour. */
function clean(
  before: string,
  marks: string,
  after: string,
): Case<[Board<Color>, Board<boolean>, Random], Board<Color>> {
  return {
    args: [readBoard(before, PIECES), readBoard(marks, MARKS), RANDOM],
    expected: after
      .split('/')
      .map((line) => [...line].map((letter) => PIECES.read(letter) ?? oneOf([0, 1, 2, 3, 4, 5, 6]))),
  };
}

const TOP_PIECE: Tally<Board<Color>> = {
  what: 'the colour of the new piece',
  outcomes: 7,
  of: (pieces) => [COLOR_NAMES[pieces[0][0]]],
};
const twoPieces = (where: string): Tally<Board<Color>> => ({
  what: `the colours of two new pieces ${where}`,
  outcomes: 49,
  of: (pieces) => [pieces.flat().slice(0, 2).map(PIECES.write).join('')],
});

export const checks = [
  check({
    id: 'removes-marked',
    rule: '9.1',
    fn: 'cleanTable',
    title: 'removes the marked pieces, in any pattern',
    cases: [
      clean('G/B', './.', 'G/B'),
      clean('G/B', './x', '?/G'),
      clean('OY/GB', '../x.', '?Y/OB'),
      clean('OYB/GGG', '.../xxx', '???/OYB'),
    ],
    generated: 10,
  }),
  check({
    id: 'stacked-marks',
    rule: '9.1',
    fn: 'cleanTable',
    title: 'removes several pieces from one column',
    cases: [
      clean('O/G/B', './x/x', '?/?/O'),
      clean('O/Y/G/B', './x/./x', '?/?/O/G'),
      clean('O/G/G/G/B', './x/x/x/.', '?/?/?/O/B'),
    ],
  }),
  check({
    id: 'drops-in-order',
    rule: '9.2',
    fn: 'cleanTable',
    title: 'drops the other pieces straight down, in their order',
    cases: [
      clean('O/Y/G', '././x', '?/O/Y'),
      clean('G/R/B', '././x', '?/G/R'),
      clean('ROY/GBL/DRO', '.../..x/x..', '?O?/RBY/GRO'),
    ],
    generated: 10,
  }),
  check({
    id: 'fills-holes',
    rule: '9.3',
    fn: 'cleanTable',
    title: 'fills each hole with a piece that is drawn on its own',
    cases: [
      { ...clean('G/B', './x', '?/G'), fair: { samples: 100, tallies: [TOP_PIECE] } },
      { ...clean('G/B', 'x/.', '?/B'), fair: { samples: 40, tallies: [TOP_PIECE] } },
      { ...clean('OY/GB', '../xx', '??/OY'), fair: { samples: 60, tallies: [twoPieces('side by side')] } },
      {
        ...clean('O/G/B', './x/x', '?/?/O'),
        fair: { samples: 60, tallies: [twoPieces('one above the other')] },
      },
    ],
    generated: 10,
  }),
  check({
    id: 'cleans-once',
    rule: '9.4',
    fn: 'cleanTable',
    title: 'leaves a run that the drop makes',
    cases: [clean('G/G/B/G', '././x/.', '?/G/G/G'), clean('OYB/GOY/DGG', '.../.../x..', '?YB/OOY/GGG')],
    generated: 10,
  }),
];
