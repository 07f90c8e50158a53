import type { Features } from '@tilework/autograder/checks';
import {
  LIMIT_STEP,
  MEMORY_COLS,
  MEMORY_ROWS,
  MIN_LIMIT,
  START_LIMIT,
  type TimedMemory,
} from '@tilework/engine';
import type * as Timer from '@tilework/engine/timer';
import { statusOf } from '../solution/timer.ts';

const ofGame: Record<string, (game: TimedMemory) => boolean> = {
  'the game is won': (game) => statusOf(game) === 'won',
  'the game is not won': (game) => statusOf(game) !== 'won',
  'the game is lost': (game) => statusOf(game) === 'over',
  'the game has ended': (game) => statusOf(game) !== 'playing',
  'the game is still being played': (game) => statusOf(game) === 'playing',
  'the counter is 0': ({ counter }) => counter === 0,
  'the counter is 1': ({ counter }) => counter === 1,
  'the counter is full': ({ counter, limit }) => counter === limit,
  'the counter is below the limit': ({ counter, limit }) => counter < limit,
  [`the limit is not ${START_LIMIT}`]: ({ limit }) => limit !== START_LIMIT,
  'a first tile is up': ({ memory }) => memory.first !== null,
};

export const features: Features<typeof Timer> = {
  statusOf: ofGame,
  tick: ofGame,
  timedPick: ofGame,
  message: ofGame,
  nextRound: {
    ...ofGame,
    [`the limit is under ${MIN_LIMIT + LIMIT_STEP}`]: ({ limit }) => limit < MIN_LIMIT + LIMIT_STEP,
    [`the limit is above ${MIN_LIMIT}`]: ({ limit }) => limit > MIN_LIMIT,
    'the board is not square': ({ memory: { tiles } }) => tiles.length !== tiles[0].length,
    [`the board is not ${MEMORY_ROWS} by ${MEMORY_COLS}`]: ({ memory: { tiles } }) =>
      tiles.length !== MEMORY_ROWS || tiles[0].length !== MEMORY_COLS,
  },
};
