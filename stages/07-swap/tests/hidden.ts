import { type Case, declareFor, RANDOM } from '@tilework/autograder/checks';
import { type Board, type Cell, type Color, SHINY_COLS, SHINY_ROWS, type Table } from '@tilework/engine';
import type * as Swap from '@tilework/engine/swap';
import { at, board, build, calmColor, talliesOf, tallyAt, tallyEchoes } from './inputs.ts';
import { CORNER_OF_AN_L } from './visible.ts';

const { check } = declareFor<typeof Swap>();

const whole = (pieces: Board<Color>): Board<Color> => pieces;
const TALLIES = talliesOf(whole);
const LARGE = build(11, 13, calmColor);

/** A cell against itself and every cell up to two rows and columns away. */
function around({ row, col }: Cell): { args: [Cell, Cell] }[] {
  return build(5, 5, (down, across): { args: [Cell, Cell] } => ({
    args: [at(row, col), at(row + down - 2, col + across - 2)],
  })).flat();
}

function click(pieces: Board<Color>, selected: Cell | null, cell: Cell): Case<[Table, Cell], Table> {
  return { args: [{ pieces, selected }, cell] };
}

export const checks = [
  check({
    id: 'deal-of-any-size',
    rule: '7.1',
    fn: 'dealPieces',
    title: 'fills a board of any size with equally likely colours',
    cases: [
      { args: [1, 1, RANDOM], fair: { samples: 50_000, tallies: [TALLIES.colors] } },
      {
        args: [3, 2, RANDOM],
        fair: {
          samples: 30,
          tallies: [at(0, 0), at(0, 1), at(2, 0), at(2, 1)].map((cell) => tallyAt(whole, cell)),
        },
      },
      { args: [1, 17, RANDOM] },
      { args: [17, 1, RANDOM] },
      { args: [11, 13, RANDOM], fair: { samples: 10, tallies: Object.values(TALLIES) } },
    ],
    generated: 10,
  }),
  check({
    id: 'independent-draws',
    rule: '7.1',
    fn: 'dealPieces',
    title: 'lets no piece depend on another, and allows runs',
    cases: [
      { args: [2, 2, RANDOM], fair: { samples: 160, tallies: [TALLIES.across, TALLIES.down] } },
      { args: [2, 3, RANDOM], fair: { samples: 12, tallies: [tallyEchoes(whole, 6)] } },
      { args: [1, 17, RANDOM], fair: { samples: 20, tallies: [tallyEchoes(whole, 17)] } },
      { args: [17, 1, RANDOM], fair: { samples: 20, tallies: [tallyEchoes(whole, 17)] } },
      { args: [8, 8, RANDOM], fair: { samples: 16, tallies: [...Object.values(TALLIES), CORNER_OF_AN_L] } },
    ],
  }),
  check({
    id: 'neighbours-anywhere',
    rule: '7.2',
    fn: 'areAdjacent',
    title: 'knows the neighbours of any cell',
    weight: 4,
    cases: [
      { args: [at(0, 0), at(0, 0)] },
      { args: [at(0, 0), at(0, 1)] },
      { args: [at(0, 1), at(0, 0)] },
      { args: [at(0, 0), at(1, 0)] },
      { args: [at(1, 0), at(0, 0)] },
      ...around(at(2, 3)),
      // These follow each other when a board 8 or 10 wide is numbered cell by cell.
      { args: [at(0, 7), at(1, 0)] },
      { args: [at(3, 0), at(2, 9)] },
      // These touch if the game's board wraps round.
      { args: [at(4, 0), at(4, SHINY_COLS - 1)] },
      { args: [at(SHINY_ROWS - 1, 4), at(0, 4)] },
      { args: [at(7, 7), at(7, 8)] },
      { args: [at(8, 7), at(7, 7)] },
      { args: [at(9, 30), at(10, 30)] },
      { args: [at(30, 100), at(30, 99)] },
    ],
    generated: 20,
  }),
  check({
    id: 'any-two-cells',
    rule: '7.3',
    fn: 'swap',
    title: 'exchanges any two items of any board',
    weight: 4,
    cases: [
      { args: [board('G'), at(0, 0), at(0, 0)] },
      { args: [board('OR'), at(0, 0), at(0, 1)] },
      { args: [board('OR'), at(0, 1), at(0, 0)] },
      { args: [board('OYG'), at(0, 2), at(0, 0)] },
      { args: [board('O/Y/G'), at(0, 0), at(2, 0)] },
      { args: [board('GO/OG'), at(0, 0), at(0, 1)] },
      { args: [board('OG/BL'), at(1, 1), at(1, 1)] },
      { args: [[['a', null, false]], at(0, 0), at(0, 1)] },
      { args: [[['a', null, false]], at(0, 1), at(0, 2)] },
      { args: [[[{ face: 1, state: 'up' }], [[4, 5]]], at(1, 0), at(0, 0)] },
      { args: [LARGE, at(10, 12), at(0, 1)] },
      { args: [LARGE, at(9, 2), at(3, 11)] },
      // These are one cell to code that numbers cells as if rows were 8, 10 or 16 long, or joins their digits.
      ...[8, 10, 16].map((col): { args: [Board<number>, Cell, Cell] } => ({
        args: [build(2, 17, (row) => row), at(0, col), at(1, 0)],
      })),
      { args: [build(12, 11, (row) => row), at(1, 10), at(11, 0)] },
    ],
    generated: 30,
  }),
  check({
    id: 'any-first-click',
    rule: '7.4',
    fn: 'select',
    title: 'selects any cell when nothing is selected',
    cases: [
      click(board('R'), null, at(0, 0)),
      click(board('GR'), null, at(0, 1)),
      click(board('G/R'), null, at(1, 0)),
      click(board('BBB'), null, at(0, 1)),
      click(LARGE, null, at(10, 12)),
      click(build(33, 1, calmColor), null, at(32, 0)),
      click(build(1, 33, calmColor), null, at(0, 32)),
    ],
    generated: 10,
  }),
  check({
    id: 'any-neighbour-click',
    rule: '7.5',
    fn: 'select',
    title: 'swaps with a neighbour on any side, run or no run',
    weight: 3,
    cases: [
      click(board('OG'), at(0, 0), at(0, 1)),
      click(board('O/G'), at(0, 0), at(1, 0)),
      click(board('O/R'), at(1, 0), at(0, 0)),
      click(board('BB'), at(0, 1), at(0, 0)),
      click(board('GGOG'), at(0, 3), at(0, 2)),
      click(board('GGGO'), at(0, 2), at(0, 3)),
      ...[at(0, 1), at(1, 0), at(1, 2), at(2, 1)].map((cell) => click(board('OYG/BRL/DOY'), at(1, 1), cell)),
      click(LARGE, at(10, 12), at(10, 11)),
      click(LARGE, at(9, 8), at(10, 8)),
    ],
    generated: 16,
  }),
  check({
    id: 'any-other-click',
    rule: '7.6',
    fn: 'select',
    title: 'moves nothing after a click on the same, a diagonal or a distant cell',
    weight: 3,
    cases: [
      click(board('G'), at(0, 0), at(0, 0)),
      click(board('OYG'), at(0, 0), at(0, 2)),
      click(board('O/Y/G'), at(2, 0), at(0, 0)),
      click(board('GYG'), at(0, 2), at(0, 0)),
      click(board('OYG/BLD'), at(0, 2), at(1, 0)),
      ...[at(1, 1), at(0, 0), at(0, 2), at(2, 0), at(2, 2), at(1, 2)].map((cell) =>
        click(board('OYG/BRL/DOY'), at(1, 1), cell),
      ),
      click(LARGE, at(10, 0), at(10, 12)),
    ],
    generated: 16,
  }),
];
