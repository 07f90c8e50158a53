import { declareFor, type Draw, type Expectations, onBoard, RANDOM } from '@tilework/autograder/checks';
import {
  LIMIT_STEP,
  MEMORY_COLS,
  MEMORY_ROWS,
  MIN_LIMIT,
  seededRandom,
  START_LIMIT,
  type TimedMemory,
} from '@tilework/engine';
import type * as Timer from '@tilework/engine/timer';
import {
  aNewMemory,
  drawCellWhere,
  drawCleared,
  drawUncleared,
  isDown,
} from '../../04-matching/tests/inputs.ts';
import { nextRound } from '../solution/timer.ts';

const { input } = declareFor<typeof Timer>();

function drawTimed(draw: Draw): TimedMemory {
  const memory = draw.chance(30) ? drawCleared(draw) : drawUncleared(draw);
  const low = MIN_LIMIT + LIMIT_STEP + 1;
  const limit = draw.pick([START_LIMIT, MIN_LIMIT, draw.int(MIN_LIMIT + 1, low), draw.int(low + 1, 120)]);
  const counter = draw.pick([limit, 0, 1, limit - 1, draw.int(0, limit)]);
  return { memory, limit, counter };
}

export const inputs = [
  input('statusOf', '5.1', (draw) => [drawTimed(draw)]),
  input('tick', '5.2', (draw) => [drawTimed(draw)]),
  input('timedPick', '5.3', (draw) => {
    const game = drawTimed(draw);
    const anyTile = draw.chance(20) || !game.memory.tiles.flat().some(isDown);
    return [game, drawCellWhere(draw, game.memory, (tile) => anyTile || isDown(tile))];
  }),
  input('message', '5.4', (draw) => [drawTimed(draw)]),
  input('nextRound', '5.5', (draw) => [drawTimed(draw), RANDOM]),
];

export const expected: Expectations<typeof Timer> = {
  nextRound: (game) => {
    const next = nextRound(game, seededRandom(0));
    const { tiles } = next.memory;
    return { ...next, memory: aNewMemory(tiles.length, tiles[0].length) };
  },
};

export const play = onBoard(MEMORY_ROWS, MEMORY_COLS, inputs);
