import type { Board, Color, Run } from '@tilework/engine';

export function findRuns(pieces: Board<Color>): Run[] {
  const runs: Run[] = [];
  pieces.forEach((line, row) =>
    line.forEach((color, col) => {
      for (const [direction, dr, dc] of [
        ['row', 0, 1],
        ['column', 1, 0],
      ] as const) {
        const same = (n: number) => pieces[row + n * dr]?.[col + n * dc] === color;
        let length = 1;
        while (same(length)) length++;
        if (length >= 3 && !same(-1)) runs.push({ start: { row, col }, direction, length });
      }
    }),
  );
  return runs;
}

export function processTable(pieces: Board<Color>): Board<boolean> {
  const three = (row: number, col: number, dr: number, dc: number) =>
    [-2, -1, 0].some((from) =>
      [from, from + 1, from + 2].every((n) => pieces[row + n * dr]?.[col + n * dc] === pieces[row][col]),
    );
  return pieces.map((line, row) => line.map((_, col) => three(row, col, 0, 1) || three(row, col, 1, 0)));
}
