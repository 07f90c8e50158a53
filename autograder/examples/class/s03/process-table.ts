import type { Board, Cell, Color, Run } from '@tilework/engine';
import { Matrix } from './matrix.js';

class Streak implements Run {
  length = 0;

  constructor(
    readonly start: Cell,
    readonly direction: Run['direction'],
  ) {}

  at(step: number): Cell {
    const { row, col } = this.start;
    return this.direction === 'row' ? { row, col: col + step } : { row: row + step, col };
  }
}

export function findRuns(pieces: Board<Color>): Streak[] {
  const matrix = new Matrix(pieces);
  const runs: Streak[] = [];
  for (const direction of ['column', 'row'] as const) {
    for (const cell of matrix.cells()) {
      const streak = new Streak(cell, direction);
      if (matrix.get(streak.at(-1)) === matrix.get(cell)) continue;
      while (matrix.get(streak.at(streak.length)) === matrix.get(cell)) streak.length++;
      if (streak.length > 2) runs.unshift(streak);
    }
  }
  return runs;
}

export function processTable(pieces: Board<Color>): Board<boolean> {
  const marks = Matrix.build(pieces.length, pieces[0].length, () => false);
  for (const run of findRuns(pieces)) for (let i = 0; i < run.length; i++) marks.set(run.at(i), true);
  return marks.freeze();
}
