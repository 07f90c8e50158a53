import type { Board, Color, Random } from '@tilework/engine';

/** Compacts each column, and tops it up. */
export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  const columns = pieces[0].map((_, col) => {
    const column = pieces.map((line) => line[col]);
    const marked = column.map((_, row) => selectionTable[row][col]);
    const kept = column.filter((_, row) => !marked[row]);
    const fresh = Array.from({ length: column.length - kept.length }, () => 6 - random(7));
    return [...fresh, ...kept];
  });
  return pieces.map((_, row) => columns.map((column) => column[row]));
}
