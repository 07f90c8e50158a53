import { declareFor, type Draw, type Expectations, inAnyOrder } from '@tilework/autograder/checks';
import { type Board, type Color, type Run, SHINY_COLS, SHINY_ROWS } from '@tilework/engine';
import type * as ProcessTable from '@tilework/engine/process-table';
import {
  at,
  board,
  build,
  calmColor,
  drawGamePieces,
  drawPieces,
  transpose,
} from '../../07-swap/tests/inputs.ts';
import { findRuns } from '../solution/process-table.ts';

const { input } = declareFor<typeof ProcessTable>();

function paint(pieces: Color[][], { start, direction, length }: Run, color: Color): void {
  for (let step = 0; step < length; step++) {
    if (direction === 'row') pieces[start.row][start.col + step] = color;
    else pieces[start.row + step][start.col] = color;
  }
}

/** Pieces that often repeat the one to their left or above, so that pairs, runs and crossings are common. */
export function drawClumps(draw: Draw, rows: number, cols: number): Color[][] {
  const pieces = drawPieces(draw, rows, cols);
  draw.board(rows, cols, (row, col) => {
    const source = draw.pick([at(row, col), at(row, col), at(row, col - 1), at(row - 1, col)]);
    pieces[row][col] = pieces[source.row]?.[source.col] ?? pieces[row][col];
  });
  return pieces;
}

/** A board with at least one run. */
export function drawWithRun(draw: Draw): Board<Color> {
  const length = draw.size(3, 6);
  const [rows, cols] = [draw.size(1, 7), length + draw.size(0, 4)];
  const pieces = drawClumps(draw, rows, cols);
  paint(pieces, { start: draw.cell(rows, cols - length + 1), direction: 'row', length }, draw.int(0, 6));
  return draw.chance(50) ? transpose(pieces) : pieces;
}

/** A board on which a row run and a column run share a piece. */
export function drawWithCrossing(draw: Draw): Board<Color> {
  const [height, width] = [draw.size(3, 5), draw.size(3, 5)];
  const [rows, cols] = [height + draw.size(0, 3), width + draw.size(0, 3)];
  const corner = draw.cell(rows - height + 1, cols - width + 1);
  const shared = draw.cell(height, width);
  const color = draw.int(0, 6);
  const pieces = drawClumps(draw, rows, cols);
  paint(pieces, { start: at(corner.row + shared.row, corner.col), direction: 'row', length: width }, color);
  paint(
    pieces,
    { start: at(corner.row, corner.col + shared.col), direction: 'column', length: height },
    color,
  );
  return pieces;
}

/** Two colours only, which is full of near misses: pairs, corners, diagonals and lines that would wrap. */
function drawTwoColors(draw: Draw): Board<Color> {
  const colors = [draw.int(0, 3), draw.int(4, 6)];
  return draw.board(draw.size(1, 6), draw.size(1, 6), (row, col) => colors[(row + col + draw.int(0, 1)) % 2]);
}

/** A case for each board as it is written, and one with its rows turned into columns. */
export function bothWays(...boards: (string | Board<Color>)[]): { args: [Board<Color>] }[] {
  return boards
    .map((pieces) => (typeof pieces === 'string' ? board(pieces) : pieces))
    .flatMap((pieces) => [{ args: [pieces] }, { args: [transpose(pieces)] }]);
}

/** A large board, with runs along its far edges and inside. */
export function largeBoard(): Board<Color> {
  const pieces = build(9, 11, calmColor);
  paint(pieces, { start: at(8, 2), direction: 'row', length: 9 }, 0);
  paint(pieces, { start: at(4, 10), direction: 'column', length: 4 }, 6);
  paint(pieces, { start: at(1, 7), direction: 'row', length: 3 }, 5);
  paint(pieces, { start: at(0, 8), direction: 'column', length: 5 }, 5);
  paint(pieces, { start: at(6, 0), direction: 'column', length: 3 }, 2);
  return pieces;
}

/** Runs start at row 1, col 10 and at row 11, col 0, which are both 110 to code that joins their digits. */
export function lookAlikeStarts(): Board<Color> {
  const pieces = build(12, 14, calmColor);
  paint(pieces, { start: at(1, 10), direction: 'row', length: 3 }, 0);
  paint(pieces, { start: at(11, 0), direction: 'row', length: 4 }, 0);
  return pieces;
}

export const expected: Expectations<typeof ProcessTable> = {
  findRuns: (pieces) => inAnyOrder(findRuns(pieces)),
};

export const inputs = [
  input('processTable', '8.1', (draw) => [drawTwoColors(draw)]),
  input('processTable', '8.4', (draw) => [drawWithRun(draw)]),
  input('findRuns', '8.1', (draw) => [drawTwoColors(draw)]),
  input('findRuns', '8.2', (draw) => [drawWithRun(draw)]),
  input('findRuns', '8.3', (draw) => [drawWithCrossing(draw)]),
];

export const play = [
  ...['8.1', '8.4'].map((rule) => input('processTable', rule, (draw) => [drawGamePieces(draw)])),
  ...['8.1', '8.2'].map((rule) => input('findRuns', rule, (draw) => [drawGamePieces(draw)])),
  input('findRuns', '8.3', (draw) => {
    const [pieces, color] = [drawGamePieces(draw), draw.int(0, 6)];
    const { row, col } = draw.cell(SHINY_ROWS - 2, SHINY_COLS - 2);
    paint(pieces, { start: at(row + draw.int(0, 2), col), direction: 'row', length: 3 }, color);
    paint(pieces, { start: at(row, col + draw.int(0, 2)), direction: 'column', length: 3 }, color);
    return [pieces];
  }),
];
