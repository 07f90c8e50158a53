import { type Cell, type Random, type TimedMemory, Todo } from '@tilework/engine';

/** Says whether the game is still on, has been won, or has run out of time. */
export function statusOf(game: TimedMemory): 'playing' | 'won' | 'over' {
  // TODO: rule 5.1. Your functions from '@tilework/engine/matching' can help, here and below.
  throw new Todo('statusOf');
}

/** The game one tick of the clock later. */
export function tick(game: TimedMemory): TimedMemory {
  // TODO: rule 5.2
  throw new Todo('tick');
}

/** The game after the player picks the tile at that cell, if the game is still on. */
export function timedPick(game: TimedMemory, cell: Cell): TimedMemory {
  // TODO: rule 5.3
  throw new Todo('timedPick');
}

/** The line of text below the board. */
export function message(game: TimedMemory): string {
  // TODO: rule 5.4
  throw new Todo('message');
}

/** A new game of the same size. A win earns a shorter clock. */
export function nextRound(game: TimedMemory, random: Random): TimedMemory {
  // TODO: rule 5.5. LIMIT_STEP and MIN_LIMIT are given in '@tilework/engine'.
  throw new Todo('nextRound');
}
