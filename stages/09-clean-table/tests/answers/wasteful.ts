import type { Board, Color, Random } from '@tilework/engine';
import { dealPieces, swap } from '@tilework/engine/swap';

/** Drops pieces one step at a time until nothing moves, copying the board at every step. */
export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  let board: Board<Color | null> = pieces.map((line, row) =>
    line.map((color, col) => (selectionTable[row][col] ? null : color)),
  );
  for (let moved = true; moved;) {
    moved = false;
    for (let row = 1; row < board.length; row++) {
      for (let col = 0; col < board[row].length; col++) {
        if (board[row][col] !== null || board[row - 1][col] === null) continue;
        board = swap(board, { row, col }, { row: row - 1, col });
        moved = true;
      }
    }
  }
  const spare = dealPieces(pieces.length, pieces[0].length, random);
  return board.map((line, row) => line.map((color, col) => color ?? spare[row][col]));
}
