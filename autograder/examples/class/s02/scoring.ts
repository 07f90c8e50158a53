import { Board, Cell, Color, Random, Shiny } from '@tilework/engine';
import { cleanTable } from './clean-table';
import { findRuns, processTable } from './process-table';
import { dealPieces, select } from './swap';

export function runScore(length: number): number {
  let score = 30;
  for (let i = 3; i < length; i++) score = score + 30 * i;
  return score;
}

export function tableScore(pieces: Board<Color>): number {
  let total = 0;
  const runs = findRuns(pieces);
  for (let i = 0; i < runs.length; i++) total = total + runScore(runs[i].length);
  return total;
}

export function newShiny(rows: number, cols: number, random: Random): Shiny {
  const dealt = dealPieces(rows, cols, random);
  return { pieces: dealt, selected: null, selectionTable: processTable(dealt), score: 0 };
}

export function press(game: Shiny, cell: Cell): Shiny {
  const table = select({ pieces: game.pieces, selected: game.selected }, cell);
  return {
    pieces: table.pieces,
    selected: table.selected,
    selectionTable: processTable(table.pieces),
    score: game.score,
  };
}

export function cascade(game: Shiny, random: Random): Shiny {
  const points = tableScore(game.pieces);
  const cleaned = cleanTable(game.pieces, processTable(game.pieces), random);
  return {
    pieces: cleaned,
    selected: game.selected,
    selectionTable: processTable(cleaned),
    score: game.score + points,
  };
}

export function getScore(game: Shiny): number {
  return game.score;
}
