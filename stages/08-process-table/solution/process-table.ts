import { type Board, type Cell, type Color, MIN_RUN, type Run } from '@tilework/engine';

/** A row or a column, as the cells that you pass when you walk along it. */
type Line = { direction: Run['direction']; cells: Cell[] };

/** Every row and every column, so that one scan can serve both directions. */
function linesOf(pieces: Board<Color>): Line[] {
  const lines: Line[] = [];
  for (let row = 0; row < pieces.length; row++) {
    lines.push({ direction: 'row', cells: pieces[row].map((_, col) => ({ row, col })) });
  }
  for (let col = 0; col < pieces[0].length; col++) {
    lines.push({ direction: 'column', cells: pieces.map((_, row) => ({ row, col })) });
  }
  return lines;
}

function sameColor(pieces: Board<Color>, a: Cell, b: Cell): boolean {
  return pieces[a.row][a.col] === pieces[b.row][b.col];
}

/** The selection table: a board of the same size that is `true` exactly where a piece belongs to a run. */
export function processTable(pieces: Board<Color>): Board<boolean> {
  const table = pieces.map((line) => line.map(() => false));
  for (const { cells } of linesOf(pieces)) {
    let repeats = 0;
    for (let index = 1; index < cells.length; index++) {
      repeats = sameColor(pieces, cells[index], cells[index - 1]) ? repeats + 1 : 0;
      // A run's first piece repeats nothing, so three pieces make only two repeats.
      if (repeats >= MIN_RUN - 1) {
        for (const { row, col } of cells.slice(index + 1 - MIN_RUN, index + 1)) table[row][col] = true;
      }
    }
  }
  return table;
}

/** Every run of three or more equal pieces in a row or a column: once each, at full length, in any order. */
export function findRuns(pieces: Board<Color>): Run[] {
  const runs: Run[] = [];
  for (const { direction, cells } of linesOf(pieces)) {
    let first = 0;
    // `next` goes one past the last cell, because the end of the line also ends a run.
    for (let next = 1; next <= cells.length; next++) {
      if (next < cells.length && sameColor(pieces, cells[next], cells[first])) continue;
      const length = next - first;
      if (length >= MIN_RUN) runs.push({ start: cells[first], direction, length });
      first = next;
    }
  }
  return runs;
}
