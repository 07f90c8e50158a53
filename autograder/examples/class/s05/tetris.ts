import type { Cell, Field, Match, Shape } from '@tilework/engine';
import { put } from './lists.ts';

const cells = (s: Shape, a: Cell) => s.map((o) => ({ row: a.row + o.row, col: a.col + o.col }));

export const foundTetris = (f: Field, a: Cell, shapes: readonly Shape[]) => {
  const i = shapes.findIndex((s) => cells(s, a).every((c) => f[c.row]?.[c.col] === (f[a.row][a.col] ?? NaN)));
  return i < 0 ? null : i;
};

export const removeElement = (f: Field, c: Cell): Field =>
  c.row ? removeElement(put(f, c, f[c.row - 1][c.col]), { ...c, row: c.row - 1 }) : put(f, c, null);

export const removeAllTetris = (
  field: Field,
  shapes: readonly Shape[],
): { field: Field; removed: Match[] } => {
  const match = field
    .map((line, row) => line.map((_, col) => ({ row, col })))
    .reverse()
    .flat()
    .map((anchor) => ({ anchor, shape: foundTetris(field, anchor, shapes) }))
    .find((m): m is Match => m.shape !== null);
  if (!match) return { field, removed: [] };
  const rest = removeAllTetris(cells(shapes[match.shape], match.anchor).reduce(removeElement, field), shapes);
  return { ...rest, removed: [match, ...rest.removed] };
};
