import { Board, Color, Random } from '@tilework/engine';
import { copy } from './copy';

export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  const board = copy(pieces);
  const marks = copy(selectionTable);
  for (let r = board.length - 1; r >= 0; r--) {
    while (marks[r].includes(true)) {
      const c = marks[r].indexOf(true);
      for (let above = r; above > 0; above--) {
        board[above][c] = board[above - 1][c];
        marks[above][c] = marks[above - 1][c];
      }
      board[0][c] = random(7);
      marks[0][c] = false;
    }
  }
  return board;
}
