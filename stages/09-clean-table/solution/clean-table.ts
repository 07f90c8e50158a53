import { type Board, type Cell, type Color, PIECE_COLORS, type Random } from '@tilework/engine';

/** Moves everything above the cell down one, over what the cell held, and puts `top` in row 0. */
function dropInto<T>(board: T[][], cell: Cell, top: T): void {
  for (let row = cell.row; row > 0; row--) {
    board[row][cell.col] = board[row - 1][cell.col];
  }
  board[0][cell.col] = top;
}

/** Removes the marked pieces, lets the others drop, and fills the holes at the top with new pieces. */
export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  const board = pieces.map((line) => [...line]);
  const marks = selectionTable.map((line) => [...line]);
  for (let row = board.length - 1; row >= 0; row--) {
    // A marked piece can drop into this row, so look again until the row holds no mark.
    while (marks[row].includes(true)) {
      const cell = { row, col: marks[row].indexOf(true) };
      dropInto(board, cell, random(PIECE_COLORS));
      dropInto(marks, cell, false);
    }
  }
  return board;
}
