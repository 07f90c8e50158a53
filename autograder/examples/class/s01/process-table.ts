import type { Board, Color, Run } from '@tilework/engine';
import { column } from './boards';

// The pieces are digits, so a line can be searched as text.
const runsIn = (line: readonly Color[]) => [...line.join('').matchAll(/(.)\1\1+/g)];

export function findRuns(pieces: Board<Color>): Run[] {
  const down = pieces[0].flatMap((_, col) =>
    runsIn(column(pieces, col)).map((run): Run => ({
      start: { row: run.index, col },
      direction: 'column',
      length: run[0].length,
    })),
  );
  const across = pieces.flatMap((line, row) =>
    runsIn(line).map((run): Run => ({
      start: { row, col: run.index },
      direction: 'row',
      length: run[0].length,
    })),
  );
  return down.concat(across);
}

export function processTable(pieces: Board<Color>): Board<boolean> {
  const marks = pieces.map((line) => Array<boolean>(line.length).fill(false));
  for (const { start, direction, length } of findRuns(pieces)) {
    if (direction === 'row') marks[start.row].fill(true, start.col, start.col + length);
    else for (const line of marks.slice(start.row, start.row + length)) line[start.col] = true;
  }
  return marks;
}
