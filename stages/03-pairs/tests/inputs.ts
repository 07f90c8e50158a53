import {
  declareFor,
  type Draw,
  type Expectations,
  type Fairness,
  inAnyOrder,
  RANDOM,
  THROWS_RANGE_ERROR,
  type Tally,
} from '@tilework/autograder/checks';
import { type Board, MEMORY_COLS, MEMORY_ROWS, type Tile } from '@tilework/engine';
import type * as Pairs from '@tilework/engine/pairs';
import { drawItems } from '../../01-grid/tests/inputs.ts';
import { aDeal, arrangements, upTo } from './visible.ts';

const { input } = declareFor<typeof Pairs>();

/** Rows and columns that hold a whole number of pairs, and at least `leastPairs` of them. */
export function drawEvenSize(draw: Draw, leastPairs = 1): [rows: number, cols: number] {
  const rows = draw.size(1, 6);
  const cols = draw.size(Math.ceil((2 * leastPairs) / rows), 6);
  return [rows, cols + ((rows * cols) % 2)];
}

export function drawOddSize(draw: Draw): [rows: number, cols: number] {
  return [2 * draw.size(0, 5) + 1, 2 * draw.size(0, 5) + 1];
}

/** The face at one index of the board, read row by row, and where its partner lies. */
export function tileAndPartner(index: number, cells: number): Tally<Board<Tile>>[] {
  const facesOf = (board: Board<Tile>): number[] => board.flat().map((tile) => tile.face);
  const tile = `tile ${index}, reading row by row`;
  return [
    { what: `the face of ${tile}`, outcomes: cells / 2, of: (board) => [`face ${facesOf(board)[index]}`] },
    {
      what: `the partner of ${tile}`,
      outcomes: cells - 1,
      of: (board) => {
        const faces = facesOf(board);
        return [`tile ${faces.findIndex((face, other) => other !== index && face === faces[index])}`];
      },
    },
  ];
}

/** Wherever two pairs lie, either is as likely as the other to be met first: coin tosses again. */
export const PAIR_MET_FIRST: Tally<Board<Tile>> = {
  what: 'which of two faces comes first, reading row by row',
  outcomes: 2,
  of: (board) => {
    const faces = board.flat().map((tile) => tile.face);
    const tosses = Math.floor(faces.length / 4);
    return upTo(tosses).map((low) => (faces.indexOf(low) < faces.indexOf(low + tosses) ? 'lower' : 'higher'));
  },
};

/**
 * Enough deals of four tiles to show a shuffle of the function's own that exchanges with any position. So few
 * draws have so few ways through that the samples cost next to nothing.
 */
export function fairDealOfFour<Result>(tilesOf: (result: Result) => Board<Tile>): Fairness<Result> {
  const tally = arrangements(6);
  return { samples: 10_000, tallies: [{ ...tally, of: (result) => tally.of(tilesOf(result)) }] };
}

/** A few deals of 20 tiles, in any result that holds them: enough to show a deal that mixes only small boards. */
export function fairDealOfTwenty<Result>(tilesOf: (result: Result) => Board<Tile>): Fairness<Result> {
  const [firstFace] = tileAndPartner(0, 20);
  const [lastFace] = tileAndPartner(19, 20);
  const tallies = [firstFace, lastFace, PAIR_MET_FIRST];
  return {
    samples: 16,
    tallies: tallies.map((tally) => ({ ...tally, of: (result) => tally.of(tilesOf(result)) })),
  };
}

export const inputs = [
  input('shuffle', '3.1', (draw) => [drawItems(draw, draw.size(0, 24)), RANDOM]),
  input('shuffle', '3.2', (draw) => [upTo(draw.size(2, 6)), RANDOM]),
  input('dealPairs', '3.3', (draw) => [...drawEvenSize(draw), RANDOM]),
  input('dealPairs', '3.4', (draw) => [...drawEvenSize(draw, 2), RANDOM]),
  input('dealPairs', '3.5', (draw) => [...drawOddSize(draw), RANDOM]),
];

export const expected: Expectations<typeof Pairs> = {
  shuffle: (items) => inAnyOrder(items),
  dealPairs: (rows, cols) => ((rows * cols) % 2 === 0 ? aDeal(rows, cols) : THROWS_RANGE_ERROR),
};

export const play = [
  ...['3.1', '3.2'].map((rule) =>
    input('shuffle', rule, (draw) => [draw.order(upTo(MEMORY_ROWS * MEMORY_COLS)), RANDOM]),
  ),
  ...['3.3', '3.4'].map((rule) => input('dealPairs', rule, () => [MEMORY_ROWS, MEMORY_COLS, RANDOM])),
];
