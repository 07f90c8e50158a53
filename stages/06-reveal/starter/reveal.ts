import { type Cell, type MatchTiles, type Random, Todo } from '@tilework/engine';

/** A fresh deal, with every tile up for the preview. Throws a `RangeError` for an odd number of cells. */
export function newMatchTiles(rows: number, cols: number, random: Random): MatchTiles {
  // TODO: rule 6.1
  throw new Todo('newMatchTiles');
}

/** The game after a click on the cell. */
export function reveal(game: MatchTiles, cell: Cell): MatchTiles {
  // TODO: rules 6.2 to 6.5
  throw new Todo('reveal');
}

/** The game `ms` milliseconds later. `ms` is 0 or more, and may be fractional. */
export function elapse(game: MatchTiles, ms: number): MatchTiles {
  // TODO: rules 6.6 and 6.7
  throw new Todo('elapse');
}
