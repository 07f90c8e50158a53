import {
  type Case,
  declareFor,
  type Expected,
  judged,
  oneOf,
  RANDOM,
  type Tally,
} from '@tilework/autograder/checks';
import {
  type Board,
  type Cell,
  type Color,
  COLOR_NAMES,
  MARKS,
  PIECES,
  readBoard,
  RUN_POINTS,
  type Shiny,
} from '@tilework/engine';
import type * as Scoring from '@tilework/engine/scoring';

const { check } = declareFor<typeof Scoring>();

export const notations = [PIECES, MARKS];

const at = (row: number, col: number): Cell => ({ row, col });

function game(pieces: string, marks: string, score: number, selected: Cell | null = null): Shiny {
  return { pieces: readBoard(pieces, PIECES), selected, selectionTable: readBoard(marks, MARKS), score };
}

/** A game in which each `?` depends on the new pieces, and may be any colour or either mark. */
function roughly(
  pieces: string,
  marks: string,
  score: number,
  selected: Cell | null = null,
): Expected<Shiny> {
  const letters = (text: string): string[][] => text.split('/').map((line) => [...line]);
  return {
    pieces: letters(pieces).map((line) =>
      line.map((letter) => PIECES.read(letter) ?? oneOf([0, 1, 2, 3, 4, 5, 6])),
    ),
    selected,
    selectionTable: letters(marks).map((line) =>
      line.map((letter) => MARKS.read(letter) ?? oneOf([true, false])),
    ),
    score,
  };
}

/** A large board, with one letter in every cell. */
const full = (letter: string): string => new Array<string>(8).fill(letter.repeat(8)).join('/');

function worth(pieces: string, points: number): Case<[Board<Color>], number> {
  return { args: [readBoard(pieces, PIECES)], expected: points };
}

const ROW_OF_THREE = judged<Shiny>(
  'a new game whose three pieces are marked if they are all equal, and not otherwise',
  roughly('???', '???', 0),
  ({ pieces, selectionTable }) => {
    const areEqual = new Set(pieces[0]).size === 1;
    if (!selectionTable[0].includes(!areEqual)) return null;
    return areEqual ? 'the pieces make a run that is not marked' : 'a piece is marked, but there is no run';
  },
);
const COLOURS: Tally<Shiny> = {
  what: 'the colour of a piece',
  outcomes: 7,
  of: ({ pieces }) => pieces.flat().map((color) => COLOR_NAMES[color]),
};

export const checks = [
  check({
    id: 'run-prices',
    rule: '10.1',
    fn: 'runScore',
    title: 'pays more for each extra piece',
    cases: [
      { args: [3], expected: RUN_POINTS },
      { args: [4], expected: 4 * RUN_POINTS },
      { args: [5], expected: 8 * RUN_POINTS },
      { args: [8], expected: 26 * RUN_POINTS },
      { args: [6], expected: 13 * RUN_POINTS },
      { args: [7], expected: 19 * RUN_POINTS },
      { args: [9], expected: 34 * RUN_POINTS },
    ],
  }),
  check({
    id: 'adds-runs',
    rule: '10.2',
    fn: 'tableScore',
    title: 'adds up the runs in rows and columns',
    cases: [
      worth('GGB', 0),
      worth('GGGB', RUN_POINTS),
      worth('YBGGG', RUN_POINTS),
      worth('G/G/G/B', RUN_POINTS),
      worth('GGGGB', 4 * RUN_POINTS),
      worth('GGGGGB', 8 * RUN_POINTS),
      worth('GGGBBBY', 2 * RUN_POINTS),
      worth('GGGO/YGBY/BGGG/OGYB', 6 * RUN_POINTS),
    ],
    generated: 10,
  }),
  check({
    id: 'new-game',
    rule: '10.3',
    fn: 'newShiny',
    title: 'deals, marks the runs, and starts at 0',
    cases: [
      { args: [2, 1, RANDOM], expected: roughly('?/?', './.', 0) },
      // One such deal in 49 is a run, so it takes many to meet one.
      { args: [1, 3, RANDOM], expected: ROW_OF_THREE, fair: { samples: 250, tallies: [COLOURS] } },
      { args: [8, 8, RANDOM], expected: roughly(full('?'), full('?'), 0) },
    ],
  }),
  check({
    id: 'press-marks',
    rule: '10.4',
    fn: 'press',
    title: 'selects, swaps and marks afresh, but never scores',
    cases: [
      { args: [game('GB', '..', 0), at(0, 1)], expected: game('GB', '..', 0, at(0, 1)) },
      { args: [game('GGBG', '....', 0, at(0, 3)), at(0, 2)], expected: game('GGGB', 'xxx.', 0) },
      { args: [game('GGGB', 'xxx.', 60, at(0, 3)), at(0, 2)], expected: game('GGBG', '....', 60) },
      { args: [game('GGGBY', 'xxx..', 60, at(0, 3)), at(0, 4)], expected: game('GGGYB', 'xxx..', 60) },
    ],
    generated: 10,
  }),
  check({
    id: 'cascade-scores',
    rule: '10.5',
    fn: 'cascade',
    title: 'adds the points of the runs that it removes, and keeps the selection',
    cases: [
      { args: [game('GB', '..', 30), RANDOM], expected: game('GB', '..', 30) },
      { args: [game('OYB/GGG', '.../xxx', 0), RANDOM], expected: roughly('???/OYB', '???/...', RUN_POINTS) },
      {
        args: [game('OYBO/GGGG', '..../xxxx', 60, at(0, 1)), RANDOM],
        expected: roughly('????/OYBO', '????/....', 60 + 4 * RUN_POINTS, at(0, 1)),
      },
      {
        args: [game(full('G'), full('x'), 0), RANDOM],
        expected: roughly(full('?'), full('?'), 16 * 26 * RUN_POINTS),
      },
    ],
  }),
  check({
    id: 'cascade-chains',
    rule: '10.5',
    fn: 'cascade',
    title: 'marks a run that the drop makes, and leaves it for the next beat',
    cases: [
      {
        args: [game('OBBY/GGGB', '..../xxx.', 0), RANDOM],
        expected: roughly('???Y/OBBB', '????/.xxx', RUN_POINTS),
      },
      {
        args: [game('B/B/G/G/G/B', '././x/x/x/.', 30), RANDOM],
        expected: roughly('?/?/?/B/B/B', '?/?/?/x/x/x', 30 + RUN_POINTS),
      },
    ],
  }),
  check({
    id: 'score-so-far',
    rule: '10.6',
    fn: 'getScore',
    title: 'gives the score, without the runs that still wait',
    cases: [
      { args: [game('GB', '..', 0)], expected: 0 },
      { args: [game('GB', '..', 150)], expected: 150 },
      { args: [game('GGG', 'xxx', 60)], expected: 60 },
    ],
    generated: 10,
  }),
];
