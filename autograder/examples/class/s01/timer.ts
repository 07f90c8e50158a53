import type { Cell, Random, TimedMemory } from '@tilework/engine';
import { isCleared, newMemory, pick } from './matching';

export function statusOf({ memory, counter }: TimedMemory): 'playing' | 'won' | 'over' {
  return isCleared(memory) ? 'won' : counter > 0 ? 'playing' : 'over';
}

const whilePlaying = (game: TimedMemory, change: Partial<TimedMemory>): TimedMemory =>
  statusOf(game) === 'playing' ? { ...game, ...change } : game;

export const tick = (game: TimedMemory): TimedMemory => whilePlaying(game, { counter: game.counter - 1 });

export const timedPick = (game: TimedMemory, cell: Cell): TimedMemory =>
  whilePlaying(game, { memory: pick(game.memory, cell) });

export function message(game: TimedMemory): string {
  const playing = game.counter < game.limit ? 'Counter: ' + game.counter : 'Click on Tile';
  return { playing, won: 'You win', over: 'Game over' }[statusOf(game)];
}

export function nextRound({ memory, limit }: TimedMemory, random: Random): TimedMemory {
  const counter = isCleared(memory) ? Math.max(10, limit - 5) : limit;
  return { counter, limit: counter, memory: newMemory(memory.tiles.length, memory.tiles[0].length, random) };
}
