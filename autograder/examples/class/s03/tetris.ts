import type { Cell, Field, Match, Shape } from '@tilework/engine';
import { Matrix } from './matrix.js';

const place = (shape: Shape, anchor: Cell): Cell[] =>
  shape.map(({ row, col }) => ({ row: row + anchor.row, col: col + anchor.col }));

export function foundTetris(field: Field, anchor: Cell, shapes: readonly Shape[]): number | null {
  for (const [index, shape] of shapes.entries()) {
    const colors = new Set(place(shape, anchor).map(({ row, col }) => field[row]?.[col] ?? null));
    if (colors.size === 1 && !colors.has(null)) return index;
  }
  return null;
}

export function removeElement(field: Field, cell: Cell): Field {
  const matrix = new Matrix(field);
  for (let row = cell.row; row >= 0; row--)
    matrix.set({ ...cell, row }, matrix.get({ ...cell, row: row - 1 }) ?? null);
  return matrix.freeze();
}

export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  const removed: Match[] = [];
  scan: for (;;) {
    for (const anchor of new Matrix(field).cells()) {
      const shape = foundTetris(field, anchor, shapes);
      if (shape === null) continue;
      console.log('found shape', shape, 'at', anchor);
      removed.push({ anchor, shape });
      field = place(shapes[shape], anchor).reduce(removeElement, field);
      continue scan;
    }
    return { removed, field };
  }
}
