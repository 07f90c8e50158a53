import {
  declareFor,
  type Draw,
  type Expectations,
  type Expected,
  onBoard,
  RANDOM,
  THROWS_RANGE_ERROR,
} from '@tilework/autograder/checks';
import { type Cell, type Memory, MEMORY_COLS, MEMORY_ROWS, type Tile } from '@tilework/engine';
import type * as Matching from '@tilework/engine/matching';
import { flipAt } from '../../02-flip/solution/flip.ts';
import { drawEvenSize, drawOddSize } from '../../03-pairs/tests/inputs.ts';
import { aDeal, upTo } from '../../03-pairs/tests/visible.ts';

const { input } = declareFor<typeof Matching>();

export function aNewMemory(rows: number, cols: number): Expected<Memory> {
  return { tiles: aDeal(rows, cols), first: null, moves: 0 };
}

/** A game between turns, with at least `leastPairs` on its board, of which `drawLeft` says how many are left. */
function drawBetweenTurns(draw: Draw, leastPairs: number, drawLeft: (pairs: number) => number): Memory {
  const [rows, cols] = drawEvenSize(draw, leastPairs);
  const pairs = (rows * cols) / 2;
  const deck = draw.order(upTo(2 * pairs).map((index) => Math.floor(index / 2)));
  const left = draw.order(upTo(pairs)).slice(0, drawLeft(pairs));
  const tiles = draw.board(rows, cols, (row, col): Tile => {
    const face = deck[row * cols + col];
    return { face, state: left.includes(face) ? 'down' : 'empty' };
  });
  // With one pair, nobody can miss.
  const misses = pairs === 1 ? 0 : draw.size(0, 20);
  return { tiles, first: null, moves: pairs - left.length + misses };
}

function drawWithPairsLeft(draw: Draw, least: number): Memory {
  return drawBetweenTurns(draw, least, (pairs) => pairs - draw.int(0, pairs - least));
}

export function drawCellWhere(draw: Draw, { tiles }: Memory, fits: (tile: Tile) => boolean): Cell {
  return draw.pick(
    tiles.flatMap((line, row) => line.flatMap((tile, col) => (fits(tile) ? [{ row, col }] : []))),
  );
}

export const isDown = (tile: Tile): boolean => tile.state === 'down';

function withFirst(draw: Draw, game: Memory): Memory & { first: Cell } {
  const first = drawCellWhere(draw, game, isDown);
  return { ...game, tiles: flipAt(game.tiles, first), first };
}

export function drawCleared(draw: Draw): Memory {
  return drawBetweenTurns(draw, 1, () => 0);
}

/** A game that is not cleared, between turns or in the middle of one. Often only one pair is left. */
export function drawUncleared(draw: Draw): Memory {
  const game = draw.chance(40) ? drawBetweenTurns(draw, 1, () => 1) : drawWithPairsLeft(draw, 1);
  return draw.chance(50) ? withFirst(draw, game) : game;
}

function drawSecondPick(draw: Draw, isMatch: boolean): [Memory, Cell] {
  const game = withFirst(draw, drawWithPairsLeft(draw, isMatch ? 1 : 2));
  const { face } = game.tiles[game.first.row][game.first.col];
  return [game, drawCellWhere(draw, game, (tile) => isDown(tile) && (tile.face === face) === isMatch)];
}

export const inputs = [
  input('newMemory', '4.1', (draw) => [
    ...(draw.chance(20) ? drawOddSize(draw) : drawEvenSize(draw)),
    RANDOM,
  ]),
  input('pick', '4.2', (draw) => {
    const game = withFirst(draw, drawWithPairsLeft(draw, 1));
    return [game, draw.chance(50) ? drawCellWhere(draw, game, (tile) => !isDown(tile)) : { ...game.first }];
  }),
  input('pick', '4.2', (draw) => {
    const game = drawBetweenTurns(draw, 1, (pairs) => draw.int(0, pairs - 1));
    return [game, drawCellWhere(draw, game, (tile) => !isDown(tile))];
  }),
  input('pick', '4.3', (draw) => {
    const game = drawWithPairsLeft(draw, 1);
    return [game, drawCellWhere(draw, game, isDown)];
  }),
  input('pick', '4.4', (draw) => drawSecondPick(draw, true)),
  input('pick', '4.5', (draw) => drawSecondPick(draw, false)),
  input('pick', '4.6', (draw) => drawSecondPick(draw, !draw.chance(50))),
  input('isCleared', '4.7', (draw) => [draw.chance(40) ? drawCleared(draw) : drawUncleared(draw)]),
];

export const expected: Expectations<typeof Matching> = {
  newMemory: (rows, cols) => ((rows * cols) % 2 === 0 ? aNewMemory(rows, cols) : THROWS_RANGE_ERROR),
};

export const play = onBoard(MEMORY_ROWS, MEMORY_COLS, inputs);
