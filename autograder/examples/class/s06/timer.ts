import { LIMIT_STEP, MIN_LIMIT, type Cell, type Random, type TimedMemory } from '@tilework/engine';
import * as Matching from './matching.js';

enum Status {
  Playing = 'playing',
  Won = 'won',
  Over = 'over',
}

export function statusOf(game: TimedMemory): Status {
  if (Matching.isCleared(game.memory)) return Status.Won;
  return game.counter > 0 ? Status.Playing : Status.Over;
}

function whilePlaying(game: TimedMemory, change: () => Partial<TimedMemory>): TimedMemory {
  return Object.assign(structuredClone(game), statusOf(game) === Status.Playing ? change() : {});
}

export const tick = (game: TimedMemory) => whilePlaying(game, () => ({ counter: game.counter - 1 }));

export const timedPick = (game: TimedMemory, cell: Cell) =>
  whilePlaying(game, () => ({ memory: Matching.pick(game.memory, cell) }));

export function message(game: TimedMemory): string {
  switch (statusOf(game)) {
    case Status.Won:
      return 'You win';
    case Status.Over:
      return 'Game over';
    default:
      return game.counter < game.limit ? `Counter: ${game.counter}` : 'Click on Tile';
  }
}

export function nextRound(game: TimedMemory, random: Random): TimedMemory {
  const limit = Math.max(MIN_LIMIT, game.limit - LIMIT_STEP * Number(statusOf(game) === Status.Won));
  const { tiles } = game.memory;
  return { counter: limit, limit, memory: Matching.newMemory(tiles.length, tiles[0].length, random) };
}
