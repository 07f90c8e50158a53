import type { Board, Cell, Color, Run } from '@tilework/engine';
import { contains } from '@tilework/engine/grid';

function cellsOf({ start, direction, length }: Run): Cell[] {
  return Array.from({ length }, (_, step) =>
    direction === 'row'
      ? { row: start.row, col: start.col + step }
      : { row: start.row + step, col: start.col },
  );
}

/** Finds all the runs again for every cell. */
export function processTable(pieces: Board<Color>): Board<boolean> {
  return pieces.map((line, row) =>
    line.map((_, col) =>
      findRuns(pieces)
        .flatMap(cellsOf)
        .some((cell) => cell.row === row && cell.col === col),
    ),
  );
}

/** Measures from every cell that does not continue the piece before it. */
export function findRuns(pieces: Board<Color>): Run[] {
  const runs: Run[] = [];
  for (let row = 0; row < pieces.length; row++) {
    for (let col = 0; col < pieces[row].length; col++) {
      const matches = (cell: Cell): boolean =>
        contains(pieces, cell) && pieces[cell.row][cell.col] === pieces[row][col];
      let [width, height] = [1, 1];
      while (matches({ row, col: col + width })) width++;
      while (matches({ row: row + height, col })) height++;
      const start = { row, col };
      if (width >= 3 && !matches({ row, col: col - 1 }))
        runs.push({ start, direction: 'row', length: width });
      if (height >= 3 && !matches({ row: row - 1, col }))
        runs.push({ start, direction: 'column', length: height });
    }
  }
  return runs;
}
