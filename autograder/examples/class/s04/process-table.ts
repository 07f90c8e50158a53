import { Board, Color, Run, Todo } from '@tilework/engine';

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
  throw new Todo('processTable');
}
