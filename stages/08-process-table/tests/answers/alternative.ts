import type { Board, Color, Run } from '@tilework/engine';

/** Marks every window of three equal pieces. */
export function processTable(pieces: Board<Color>): Board<boolean> {
  const colorAt = (row: number, col: number): Color | undefined => pieces[row]?.[col];
  const table = pieces.map((line) => new Array<boolean>(line.length).fill(false));
  for (const [down, across] of [
    [0, 1],
    [1, 0],
  ]) {
    pieces.forEach((line, row) => {
      line.forEach((color, col) => {
        const window = [0, 1, 2].map((step) => [row + step * down, col + step * across]);
        if (!window.every(([r, c]) => colorAt(r, c) === color)) return;
        for (const [r, c] of window) table[r][c] = true;
      });
    });
  }
  return table;
}

type Group = { color: Color; from: number; size: number };

function longGroups(line: readonly Color[]): Group[] {
  const groups: Group[] = [];
  line.forEach((color, from) => {
    const last = groups.at(-1);
    if (last?.color === color) last.size++;
    else groups.push({ color, from, size: 1 });
  });
  return groups.filter((group) => group.size > 2);
}

/** Groups equal neighbours in each row, and again with the board transposed. */
export function findRuns(pieces: Board<Color>): Run[] {
  const columns = pieces[0].map((_, col) => pieces.map((line) => line[col]));
  const inRows = pieces.flatMap((line, row) =>
    longGroups(line).map(({ from, size }): Run => ({
      length: size,
      direction: 'row',
      start: { col: from, row },
    })),
  );
  const inColumns = columns.flatMap((line, col) =>
    longGroups(line).map(({ from, size }): Run => ({
      length: size,
      direction: 'column',
      start: { col, row: from },
    })),
  );
  return [...inRows, ...inColumns].reverse();
}
