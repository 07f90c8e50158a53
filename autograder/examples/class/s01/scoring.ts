import type { Board, Cell, Color, Random, Shiny, Table } from '@tilework/engine';
import { cleanTable } from './clean-table';
import { findRuns, processTable } from './process-table';
import { dealPieces, select } from './swap';

export const runScore = (length: number): number => 15 * length * (length - 1) - 60;

export const tableScore = (pieces: Board<Color>): number =>
  findRuns(pieces).reduce((sum, { length }) => sum + runScore(length), 0);

const marked = (table: Table, score: number): Shiny => ({
  ...table,
  score,
  selectionTable: processTable(table.pieces),
});

export const newShiny = (rows: number, cols: number, random: Random): Shiny =>
  marked({ pieces: dealPieces(rows, cols, random), selected: null }, 0);

export const press = (game: Shiny, cell: Cell): Shiny => marked(select(game, cell), game.score);

export const cascade = ({ pieces, selected, selectionTable, score }: Shiny, random: Random): Shiny =>
  marked({ selected, pieces: cleanTable(pieces, selectionTable, random) }, score + tableScore(pieces));

export const getScore = ({ score }: Shiny): number => score;
