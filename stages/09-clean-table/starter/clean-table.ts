import { type Board, type Color, type Random, Todo } from '@tilework/engine';

/** Removes the marked pieces, lets the others drop, and fills the holes at the top with new pieces. */
export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  // TODO: rules 9.1 to 9.4
  throw new Todo('cleanTable');
}
