import {
  declareFor,
  type Draw,
  type Expectations,
  onBoard,
  oneOf,
  RANDOM,
  type Tally,
} from '@tilework/autograder/checks';
import {
  type Board,
  type Cell,
  type Color,
  COLOR_NAMES,
  PIECE_COLORS,
  PIECES,
  readBoard,
  SHINY_COLS,
  SHINY_ROWS,
} from '@tilework/engine';
import type * as Swap from '@tilework/engine/swap';
import { IN_A_COLUMN, IN_A_ROW, stepBetween, stepsAfterPairs } from './visible.ts';

const { input } = declareFor<typeof Swap>();

export const at = (row: number, col: number): Cell => ({ row, col });
export const board = (text: string): Board<Color> => readBoard(text, PIECES);

export function build<T>(rows: number, cols: number, item: (row: number, col: number) => T): T[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => item(row, col)));
}

export function transpose<T>(items: Board<T>): Board<T> {
  return build(items[0].length, items.length, (row, col) => items[col][row]);
}

/** Colours a board so that no piece equals any of the eight around it. */
export const calmColor = (row: number, col: number): Color => (3 * row + col) % PIECE_COLORS;

/** Any pieces. They shrink towards a calm board, on which every move shows and there is no run. */
export function drawPieces(draw: Draw, rows: number, cols: number): Color[][] {
  return draw.board(rows, cols, (row, col) => (calmColor(row, col) + draw.int(0, 6)) % PIECE_COLORS);
}

/** Two neighbours, in either order, and the size of a board that holds them. */
export function drawNeighbours(draw: Draw, most: number): { rows: number; cols: number; a: Cell; b: Cell } {
  const down = draw.int(0, 1);
  const across = 1 - down;
  const [rows, cols] = [draw.size(1 + down, most), draw.size(1 + across, most)];
  const first = draw.cell(rows - down, cols - across);
  const [a, b] = draw.order([first, at(first.row + down, first.col + across)]);
  return { rows, cols, a, b };
}

export const ANY_COLOR = oneOf(COLOR_NAMES.map((_, color) => color));

/** The pieces of a result that were just drawn, with `null` for the others. */
type Drawn = Board<Color | null>;

/** Pairs that share no piece, so that they are independent of each other. */
function pairsIn(lines: Drawn): string[] {
  const pairs = lines.flatMap((line) =>
    line.flatMap((color, index) => (index % 2 === 1 ? [[line[index - 1], color]] : [])),
  );
  return pairs.filter((pair) => !pair.includes(null)).map((pair) => pair.map(PIECES.write).join(''));
}

/** The ways to count new pieces, in any result from which `drawn` can pick them. */
export function talliesOf<Result>(
  drawn: (result: Result) => Drawn,
): Record<'colors' | 'across' | 'down' | 'rowRuns' | 'columnRuns', Tally<Result>> {
  const tally = (what: string, outcomes: number, of: (pieces: Drawn) => string[]): Tally<Result> => ({
    what,
    outcomes,
    of: (result) => of(drawn(result)),
  });
  const names = (pieces: Drawn): string[] =>
    pieces.flat().flatMap((color) => (color === null ? [] : [COLOR_NAMES[color]]));
  return {
    colors: tally('the colour of a new piece', PIECE_COLORS, names),
    across: tally('the colours of two new pieces side by side', PIECE_COLORS ** 2, pairsIn),
    down: tally('the colours of two new pieces one above the other', PIECE_COLORS ** 2, (pieces) =>
      pairsIn(transpose(pieces)),
    ),
    rowRuns: tally('what follows two equal new pieces in a row', PIECE_COLORS, (pieces) =>
      stepsAfterPairs(pieces, IN_A_ROW),
    ),
    columnRuns: tally('what follows two equal new pieces in a column', PIECE_COLORS, (pieces) =>
      stepsAfterPairs(pieces, IN_A_COLUMN),
    ),
  };
}

/** Counts one cell by itself, since a pooled count would hide a single cell that is never drawn. */
export function tallyAt<Result>(drawn: (result: Result) => Board<Color>, { row, col }: Cell): Tally<Result> {
  return {
    what: `the colour at row ${row}, col ${col}`,
    outcomes: PIECE_COLORS,
    of: (result) => [COLOR_NAMES[drawn(result)[row][col]]],
  };
}

/**
 * Holds each of `count` new pieces against the first, to show a draw that is used again far away. Every place
 * is counted once a result, which only makes fair counts more even than independent ones.
 */
export function tallyEchoes<Result>(drawn: (result: Result) => Board<Color>, count: number): Tally<Result> {
  return {
    what: 'how each new piece, reading row by row, compares with the first',
    outcomes: (count - 1) * PIECE_COLORS,
    of: (result) => {
      const [first, ...others] = drawn(result).flat();
      return others.map((color, index) => `piece ${index + 2} has ${stepBetween(first, color)}`);
    },
  };
}

export const expected: Expectations<typeof Swap> = {
  dealPieces: (rows, cols) => build(rows, cols, () => ANY_COLOR),
};

export const inputs = [
  input('dealPieces', '7.1', (draw) => [draw.size(1, 9), draw.size(1, 9), RANDOM]),
  input('areAdjacent', '7.2', (draw) => {
    const near = (index: number): number => Math.abs(index + draw.pick([0, 1, -1, 0, 2, -2, draw.int(3, 9)]));
    const a = at(draw.size(0, 20), draw.size(0, 20));
    return [a, at(near(a.row), near(a.col))];
  }),
  input('swap', '7.3', (draw) => {
    const [rows, cols] = [draw.size(1, 9), draw.size(1, 9)];
    return [drawPieces(draw, rows, cols), draw.cell(rows, cols), draw.cell(rows, cols)];
  }),
  input('select', '7.4', (draw) => {
    const [rows, cols] = [draw.size(1, 9), draw.size(1, 9)];
    return [{ pieces: drawPieces(draw, rows, cols), selected: null }, draw.cell(rows, cols)];
  }),
  input('select', '7.5', (draw) => {
    const { rows, cols, a, b } = drawNeighbours(draw, 9);
    return [{ pieces: drawPieces(draw, rows, cols), selected: a }, b];
  }),
  input('select', '7.6', (draw) => {
    const [rows, cols] = [draw.size(2, 7), draw.size(2, 7)];
    const { row, col } = draw.cell(rows - 1, cols - 1);
    const lean = draw.int(0, 1);
    const [selected, cell] = draw.order([at(row, col + lean), at(row + 1, col + 1 - lean)]);
    return [{ pieces: drawPieces(draw, rows, cols), selected }, cell];
  }),
  input('select', '7.6', (draw) => {
    const [rows, cols] = [draw.size(1, 7), draw.size(1, 7)];
    const [selected, cell] = [draw.cell(rows, cols), draw.cell(rows, cols)];
    const isNeighbour = Math.hypot(selected.row - cell.row, selected.col - cell.col) === 1;
    return [{ pieces: drawPieces(draw, rows, cols), selected }, isNeighbour ? { ...selected } : cell];
  }),
];

export const drawGamePieces = (draw: Draw): Color[][] => drawPieces(draw, SHINY_ROWS, SHINY_COLS);

export const play = [
  ...onBoard(SHINY_ROWS, SHINY_COLS, inputs).filter(({ fn }) => fn !== 'areAdjacent'),
  input('areAdjacent', '7.2', (draw) => {
    const a = draw.cell(SHINY_ROWS, SHINY_COLS);
    const near = (index: number, count: number): number =>
      Math.abs(index - draw.pick([0, 0, 1, 1, 2, draw.int(0, count - 1)]));
    return draw.order([a, at(near(a.row, SHINY_ROWS), near(a.col, SHINY_COLS))]) as [Cell, Cell];
  }),
];
