import { Board, Color, Run } from '@tilework/engine';
import { copy } from './copy';

export function findRuns(pieces: Board<Color>): Run[] {
  const runs: Run[] = [];
  for (let r = 0; r < pieces.length; r++) {
    for (let c = 0; c < pieces[0].length; c++) {
      const color = pieces[r][c];
      let across = 0;
      while (c + across < pieces[0].length && pieces[r][c + across] == color) across++;
      let down = 0;
      while (r + down < pieces.length && pieces[r + down][c] == color) down++;
      if (across >= 3 && (c == 0 || pieces[r][c - 1] != color))
        runs.push({ start: { row: r, col: c }, direction: 'row', length: across });
      if (down >= 3 && (r == 0 || pieces[r - 1][c] != color))
        runs.push({ start: { row: r, col: c }, direction: 'column', length: down });
    }
  }
  return runs;
}

export function processTable(pieces: Board<Color>): Board<boolean> {
  let marks = pieces.map((line) => line.map(() => false));
  for (const run of findRuns(pieces)) {
    marks = copy(marks);
    for (let i = 0; i < run.length; i++) {
      if (run.direction == 'row') marks[run.start.row][run.start.col + i] = true;
      else marks[run.start.row + i][run.start.col] = true;
    }
  }
  return marks;
}
