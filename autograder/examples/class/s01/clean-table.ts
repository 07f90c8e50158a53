import type { Board, Color, Random } from '@tilework/engine';
import { build, column } from './boards';

export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  const stacks = pieces[0].map((_, col) => column(pieces, col).filter((_, row) => !selectionTable[row][col]));
  return build(pieces.length, stacks.length, (row, col) => stacks[col].at(row - pieces.length) ?? random(7));
}
