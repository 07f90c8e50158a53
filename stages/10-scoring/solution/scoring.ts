import {
  type Board,
  type Cell,
  type Color,
  MIN_RUN,
  type Random,
  RUN_POINTS,
  type Shiny,
} from '@tilework/engine';
import { cleanTable } from '@tilework/engine/clean-table';
import { findRuns, processTable } from '@tilework/engine/process-table';
import { dealPieces, select } from '@tilework/engine/swap';

/** What one run is worth. `length` is 3 or more. */
export function runScore(length: number): number {
  let points = RUN_POINTS;
  for (let i = MIN_RUN; i < length; i++) {
    points += RUN_POINTS * i;
  }
  return points;
}

/** What all the runs on the board are worth together. */
export function tableScore(pieces: Board<Color>): number {
  let total = 0;
  for (const run of findRuns(pieces)) {
    total += runScore(run.length);
  }
  return total;
}

/** A fresh deal with its runs marked, nothing selected and a score of 0. */
export function newShiny(rows: number, cols: number, random: Random): Shiny {
  const pieces = dealPieces(rows, cols, random);
  return { pieces, selected: null, selectionTable: processTable(pieces), score: 0 };
}

/** The game after a click: selects or swaps, then marks the runs afresh. It never scores. */
export function press(game: Shiny, cell: Cell): Shiny {
  const { pieces, selected } = select({ pieces: game.pieces, selected: game.selected }, cell);
  return { pieces, selected, selectionTable: processTable(pieces), score: game.score };
}

/** The game one beat later: scores the runs, cleans them away once, and marks the new runs. */
export function cascade(game: Shiny, random: Random): Shiny {
  const score = game.score + tableScore(game.pieces);
  const pieces = cleanTable(game.pieces, game.selectionTable, random);
  return { pieces, selected: game.selected, selectionTable: processTable(pieces), score };
}

/** The score so far. */
export function getScore(game: Shiny): number {
  return game.score;
}
