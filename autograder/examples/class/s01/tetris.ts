import type { Cell, Field, Match, Shape } from '@tilework/engine';

export function foundTetris(field: Field, { row, col }: Cell, shapes: readonly Shape[]): number | null {
  const color = field[row][col];
  if (color === null) return null;
  const index = shapes.findIndex((shape) =>
    shape.every((step) => field[row + step.row]?.[col + step.col] === color),
  );
  return index < 0 ? null : index;
}

export function removeElement(field: Field, cell: Cell): Field {
  return field.map((line, row) =>
    row > cell.row ? line : line.with(cell.col, field[row - 1]?.[cell.col] ?? null),
  );
}

export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  for (const row of [...field.keys()].reverse()) {
    for (const col of field[row].keys()) {
      const shape = foundTetris(field, { row, col }, shapes);
      if (shape === null) continue;
      const cells = shapes[shape].map((step) => ({ row: row + step.row, col: col + step.col }));
      const rest = removeAllTetris(cells.reduce(removeElement, field), shapes);
      return { field: rest.field, removed: [{ shape, anchor: { row, col } }, ...rest.removed] };
    }
  }
  return { field, removed: [] };
}
