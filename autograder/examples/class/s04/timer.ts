import { Cell, Random, TimedMemory } from '@tilework/engine';
import { isCleared, newMemory, pick } from './matching';

export function statusOf(game: TimedMemory): 'playing' | 'won' | 'over' {
  if (isCleared(game.memory)) return 'won';
  if (game.counter == 0) return 'over';
  return 'playing';
}

export function tick(game: TimedMemory): TimedMemory {
  const next = JSON.parse(JSON.stringify(game));
  if (statusOf(game) == 'playing') next.counter = next.counter - 1;
  return next;
}

export function timedPick(game: TimedMemory, cell: Cell): TimedMemory {
  if (statusOf(game) != 'playing') return game;
  return { memory: pick(game.memory, cell), limit: game.limit, counter: game.counter };
}

export function message(game: TimedMemory): string {
  if (statusOf(game) == 'won') return 'You win';
  if (statusOf(game) == 'over') return 'Game over';
  if (game.counter == 30) return 'Click on Tile';
  return 'Counter: ' + game.counter;
}

export function nextRound(game: TimedMemory, random: Random): TimedMemory {
  let limit = game.limit;
  if (statusOf(game) == 'won') limit = limit - 5;
  if (limit < 10) limit = 10;
  const rows = game.memory.tiles.length;
  const cols = game.memory.tiles[0].length;
  return { memory: newMemory(rows, cols, random), limit: limit, counter: limit };
}
