import { type Board, type Color, type Run, Todo } from '@tilework/engine';

/** The selection table: a board of the same size that is `true` exactly where a piece belongs to a run. */
export function processTable(pieces: Board<Color>): Board<boolean> {
  // TODO: rules 8.1 and 8.4
  throw new Todo('processTable');
}

/** Every run of three or more equal pieces in a row or a column: once each, at full length, in any order. */
export function findRuns(pieces: Board<Color>): Run[] {
  // TODO: rules 8.1 to 8.3
  throw new Todo('findRuns');
}
