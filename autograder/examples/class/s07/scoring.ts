import type { Board, Cell, Color, Random, Shiny, Table } from '@tilework/engine';
import { cleanTable } from '@tilework/engine/clean-table';
import { findRuns, processTable } from '@tilework/engine/process-table';
import { dealPieces, select } from '@tilework/engine/swap';

const marked = (t: Table, score: number): Shiny => ({ ...t, score, selectionTable: processTable(t.pieces) });

export const runScore = (n: number) => [30, 120, 240, 390, 570, 780][n - 3];

export const tableScore = (b: Board<Color>) =>
  findRuns(b).reduce((sum, { length }) => sum + runScore(length), 0);

export const newShiny = (rows: number, cols: number, random: Random) =>
  marked({ pieces: dealPieces(rows, cols, random), selected: null }, 0);

export const press = (g: Shiny, c: Cell) =>
  g.selected ? marked(select(g, c), g.score) : { ...g, selected: c };

export const cascade = (g: Shiny, random: Random) =>
  tableScore(g.pieces)
    ? marked({ ...g, pieces: cleanTable(g.pieces, g.selectionTable, random) }, g.score + tableScore(g.pieces))
    : g;

export const getScore = (g: Shiny) => g.score;
