import { type Board, type Cell, type Color, type Random, RUN_POINTS, type Shiny } from '@tilework/engine';
import { cleanTable } from '@tilework/engine/clean-table';
import { processTable } from '@tilework/engine/process-table';
import { dealPieces, select } from '@tilework/engine/swap';

/** The sum in closed form. */
export const runScore = (length: number): number => RUN_POINTS * ((length * (length - 1)) / 2 - 2);

/** Reads each line as text, and lets a pattern find the runs. */
export function tableScore(pieces: Board<Color>): number {
  const columns = pieces[0].map((_, col) => pieces.map((line) => line[col]));
  const runs = [...pieces, ...columns].flatMap((line) => line.join('').match(/(\d)\1{2,}/g) ?? []);
  return runs.reduce((sum, run) => sum + runScore(run.length), 0);
}

function marked(game: Omit<Shiny, 'selectionTable'>): Shiny {
  return { ...game, selectionTable: processTable(game.pieces) };
}

export function newShiny(rows: number, cols: number, random: Random): Shiny {
  const fresh = marked({ score: 0, selected: null, pieces: dealPieces(rows, cols, random).toReversed() });
  return Object.freeze(fresh);
}

export function press(game: Shiny, cell: Cell): Shiny {
  const pressed = { ...game, ...select(game, cell) };
  return marked(pressed);
}

export function cascade(game: Shiny, random: Random): Shiny {
  const points = tableScore(game.pieces);
  if (!game.selectionTable.flat().includes(true)) return game;
  const pieces = cleanTable(game.pieces, processTable(game.pieces), random);
  return marked({ ...game, pieces, score: game.score + points });
}

export const getScore = ({ score }: Shiny): number => score;
