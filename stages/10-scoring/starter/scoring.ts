import { type Board, type Cell, type Color, type Random, type Shiny, Todo } from '@tilework/engine';

/** What one run is worth. `length` is 3 or more. */
export function runScore(length: number): number {
  // TODO: rule 10.1
  throw new Todo('runScore');
}

/** What all the runs on the board are worth together. */
export function tableScore(pieces: Board<Color>): number {
  // TODO: rule 10.2
  throw new Todo('tableScore');
}

/** A fresh deal with its runs marked, nothing selected and a score of 0. */
export function newShiny(rows: number, cols: number, random: Random): Shiny {
  // TODO: rule 10.3
  throw new Todo('newShiny');
}

/** The game after a click: selects or swaps, then marks the runs afresh. It never scores. */
export function press(game: Shiny, cell: Cell): Shiny {
  // TODO: rule 10.4
  throw new Todo('press');
}

/** The game one beat later: scores the runs, cleans them away once, and marks the new runs. */
export function cascade(game: Shiny, random: Random): Shiny {
  // TODO: rule 10.5
  throw new Todo('cascade');
}

/** The score so far. */
export function getScore(game: Shiny): number {
  // TODO: rule 10.6
  throw new Todo('getScore');
}
