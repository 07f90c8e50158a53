import type { Cell, Random, TimedMemory } from '@tilework/engine';
import { isCleared, newMemory, pick } from '@tilework/engine/matching';

export const statusOf = (g: TimedMemory) => (isCleared(g.memory) ? 'won' : g.counter ? 'playing' : 'over');

export const tick = (g: TimedMemory) => ({ ...g, counter: g.counter - +(statusOf(g) === 'playing') });

export const timedPick = (g: TimedMemory, c: Cell) => (g.counter ? { ...g, memory: pick(g.memory, c) } : g);

export const message = (g: TimedMemory) =>
  ({
    won: 'You win',
    over: 'Game over',
    playing: g.limit - g.counter ? `Counter: ${g.counter}` : 'Click on Tile',
  })[statusOf(g)];

export const nextRound = (g: TimedMemory, random: Random): TimedMemory => {
  const limit = isCleared(g.memory) ? Math.max(10, g.limit - 5) : g.limit;
  return {
    memory: newMemory(g.memory.tiles.length, g.memory.tiles[0].length, random),
    limit,
    counter: limit,
  };
};
