import { type Cell, LIMIT_STEP, MIN_LIMIT, type Random, type TimedMemory } from '@tilework/engine';
import { isCleared, newMemory, pick } from '@tilework/engine/matching';

/** Says whether the game is still on, has been won, or has run out of time. */
export function statusOf(game: TimedMemory): 'playing' | 'won' | 'over' {
  if (isCleared(game.memory)) return 'won';
  return game.counter === 0 ? 'over' : 'playing';
}

/** The game one tick of the clock later. */
export function tick(game: TimedMemory): TimedMemory {
  if (statusOf(game) !== 'playing') return game;
  return { ...game, counter: game.counter - 1 };
}

/** The game after the player picks the tile at that cell, if the game is still on. */
export function timedPick(game: TimedMemory, cell: Cell): TimedMemory {
  if (statusOf(game) !== 'playing') return game;
  return { ...game, memory: pick(game.memory, cell) };
}

/** The line of text below the board. */
export function message(game: TimedMemory): string {
  const status = statusOf(game);
  if (status === 'won') return 'You win';
  if (status === 'over') return 'Game over';
  return game.counter === game.limit ? 'Click on Tile' : `Counter: ${game.counter}`;
}

/** A new game of the same size. A win earns a shorter clock. */
export function nextRound(game: TimedMemory, random: Random): TimedMemory {
  const { tiles } = game.memory;
  const memory = newMemory(tiles.length, tiles[0].length, random);
  const limit = statusOf(game) === 'won' ? Math.max(game.limit - LIMIT_STEP, MIN_LIMIT) : game.limit;
  return { memory, limit, counter: limit };
}
