import { type Cell, type Memory, type Random, Todo } from '@tilework/engine';

/** A game on a fresh deal. Throws a `RangeError` for an odd number of cells. */
export function newMemory(rows: number, cols: number, random: Random): Memory {
  // TODO: rule 4.1. Your dealPairs, from '@tilework/engine/pairs', can help.
  throw new Todo('newMemory');
}

/** The game after the player picks the tile at that cell. */
export function pick(game: Memory, cell: Cell): Memory {
  // TODO: rules 4.2 to 4.6. Your flipAt, from '@tilework/engine/flip', can help.
  throw new Todo('pick');
}

/** Says whether every tile has left the game. */
export function isCleared(game: Memory): boolean {
  // TODO: rule 4.7
  throw new Todo('isCleared');
}
