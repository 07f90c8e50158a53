import { PIECE_COLORS, type Board, type Color, type Random } from '@tilework/engine';
import { Matrix } from './matrix.js';

export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  const matrix = new Matrix(pieces);
  const stacks = new Map(
    pieces[0].map((_, col) => [
      col,
      pieces.filter((_, row) => !selectionTable[row][col]).map((line) => line[col]),
    ]),
  );
  console.log(stacks);
  for (const cell of matrix.cells()) matrix.set(cell, stacks.get(cell.col)?.pop() ?? random(PIECE_COLORS));
  return matrix.freeze();
}
