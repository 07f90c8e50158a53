import type { Cell, Color, Field, Match, Shape } from '@tilework/engine';
import { contains } from '@tilework/engine/grid';

function cellsOf(shape: Shape, anchor: Cell): Cell[] {
  return shape.map((offset) => ({ row: anchor.row + offset.row, col: anchor.col + offset.col }));
}

function withElement(field: Field, cell: Cell, element: Color | null): Field {
  return field.with(cell.row, field[cell.row].with(cell.col, element));
}

/** The index of the first shape in the list that matches at the anchor, or `null` if none does. */
export function foundTetris(field: Field, anchor: Cell, shapes: readonly Shape[]): number | null {
  const color = field[anchor.row][anchor.col];
  if (color === null) return null;

  const hasColor = (cell: Cell): boolean => contains(field, cell) && field[cell.row][cell.col] === color;
  for (let index = 0; index < shapes.length; index++) {
    if (cellsOf(shapes[index], anchor).every(hasColor)) return index;
  }
  return null;
}

/** The field without that cell: everything above it is one row lower, and the top cell is empty. */
export function removeElement(field: Field, cell: Cell): Field {
  if (cell.row === 0) return withElement(field, cell, null);

  const above = { row: cell.row - 1, col: cell.col };
  const copiedDown = withElement(field, cell, field[above.row][above.col]);
  return removeElement(copiedDown, above);
}

function firstMatch(field: Field, shapes: readonly Shape[]): Match | null {
  for (let row = field.length - 1; row >= 0; row--) {
    for (let col = 0; col < field[row].length; col++) {
      const anchor = { row, col };
      const shape = foundTetris(field, anchor, shapes);
      if (shape !== null) return { shape, anchor };
    }
  }
  return null;
}

/** Removes one match after another until none is left. Gives the final field, and the matches in order. */
export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  const removed: Match[] = [];
  let current = field;
  let match = firstMatch(current, shapes);
  while (match !== null) {
    // A shape lists its cells from the top down, so no removal shifts a cell that is still to go.
    const cells = cellsOf(shapes[match.shape], match.anchor);
    for (const cell of cells) current = removeElement(current, cell);
    removed.push(match);
    match = firstMatch(current, shapes);
  }
  return { field: current, removed };
}
