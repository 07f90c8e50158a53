import { type Cell, LIMIT_STEP, MIN_LIMIT, type Random, type TimedMemory } from '@tilework/engine';
import { pick } from '@tilework/engine/matching';
import { dealPairs } from '@tilework/engine/pairs';

function tilesLeft({ memory }: TimedMemory): boolean {
  return memory.tiles.some((row) => row.some((tile) => tile.state !== 'empty'));
}

export function statusOf(game: TimedMemory): 'playing' | 'won' | 'over' {
  if (tilesLeft(game)) return game.counter > 0 ? 'playing' : 'over';
  return 'won';
}

export function tick(game: TimedMemory): TimedMemory {
  const step = tilesLeft(game) ? 1 : 0;
  return { ...structuredClone(game), counter: Math.max(0, game.counter - step) };
}

/** A cleared board needs no test: none of its tiles can be picked. */
export function timedPick({ memory, limit, counter }: TimedMemory, cell: Cell): TimedMemory {
  return { counter, limit, memory: counter ? pick(memory, cell) : memory };
}

export function message(game: TimedMemory): string {
  const playing = game.counter < game.limit ? 'Counter: ' + String(game.counter) : 'Click on Tile';
  return { won: 'You win', over: 'Game over', playing }[statusOf(game)];
}

export function nextRound(game: TimedMemory, random: Random): TimedMemory {
  let seconds = game.limit;
  if (!tilesLeft(game)) seconds -= LIMIT_STEP;
  if (seconds < MIN_LIMIT) seconds = MIN_LIMIT;
  const tiles = dealPairs(game.memory.tiles.length, game.memory.tiles[0].length, random);
  return { counter: seconds, limit: seconds, memory: { moves: 0, first: null, tiles } };
}
