import type { Board, Color, Random } from '@tilework/engine';

/** Going down, a drop moves only pieces that have been dealt with, so the marks can stay where they are. */
export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  if (!selectionTable.flat().includes(true)) return pieces;
  const board = structuredClone(pieces) as Color[][];
  selectionTable.forEach((line, row) => {
    line.forEach((isMarked, col) => {
      if (!isMarked) return;
      for (let hole = row; hole >= 0; hole--) {
        board[hole][col] = hole === 0 ? random(2 ** 32) % 7 : board[hole - 1][col];
      }
    });
  });
  return board;
}
