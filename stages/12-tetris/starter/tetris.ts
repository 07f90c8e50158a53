import { type Cell, type Field, type Match, type Shape, Todo } from '@tilework/engine';

/** The index of the first shape in the list that matches at the anchor, or `null` if none does. */
export function foundTetris(field: Field, anchor: Cell, shapes: readonly Shape[]): number | null {
  // TODO: rules 12.1 and 12.2
  throw new Todo('foundTetris');
}

/** The field without that cell: everything above it is one row lower, and the top cell is empty. */
export function removeElement(field: Field, cell: Cell): Field {
  // TODO: rule 12.3
  throw new Todo('removeElement');
}

/** Removes one match after another until none is left. Gives the final field, and the matches in order. */
export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  // TODO: rules 12.4 to 12.6
  throw new Todo('removeAllTetris');
}
