import type { Board, Cell, Color, Random, Shiny } from '@tilework/engine';
import { cleanTable } from './clean-table.js';
import { findRuns, processTable } from './process-table.js';
import { dealPieces, select } from './swap.js';

class Game implements Shiny {
  readonly selectionTable: Board<boolean>;

  constructor(
    readonly pieces: Board<Color>,
    readonly selected: Cell | null = null,
    readonly score = 0,
  ) {
    this.selectionTable = processTable(pieces);
  }
}

const scores = new Map([[3, 30]]);

export function runScore(length: number): number {
  if (!scores.has(length)) scores.set(length, runScore(length - 1) + 30 * (length - 1));
  return scores.get(length)!;
}

export function tableScore(pieces: Board<Color>): number {
  return findRuns(pieces).reduce((sum, run) => sum + runScore(run.length), 0);
}

export function newShiny(rows: number, cols: number, random: Random): Shiny {
  return new Game(dealPieces(rows, cols, random));
}

export function press(game: Shiny, cell: Cell): Shiny {
  const { pieces, selected } = select(game, cell);
  return new Game(pieces, selected, game.score);
}

export function cascade(game: Shiny, random: Random): Shiny {
  return new Game(
    cleanTable(game.pieces, game.selectionTable, random),
    game.selected,
    game.score + tableScore(game.pieces),
  );
}

export function getScore({ score }: Shiny): number {
  return score;
}
