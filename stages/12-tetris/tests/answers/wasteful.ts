import type { Cell, Field, Match, Shape } from '@tilework/engine';

// Right, but it tries every shape at every anchor each time, and copies the whole field for each row it moves.

export function foundTetris(field: Field, anchor: Cell, shapes: readonly Shape[]): number | null {
  const matches = shapes.map((shape) => {
    const colors = shape.map(({ row, col }) => field[anchor.row + row]?.[anchor.col + col] ?? null);
    return colors.filter((color) => color !== null && color === colors[0]).length === 4;
  });
  return matches.includes(true) ? matches.indexOf(true) : null;
}

export function removeElement(field: Field, { row, col }: Cell): Field {
  const copy = structuredClone(field) as (number | null)[][];
  copy[row][col] = row === 0 ? null : copy[row - 1][col];
  return row === 0 ? copy : removeElement(copy, { row: row - 1, col });
}

export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  const [first] = field
    .flatMap((line, row) => line.map((_, col) => ({ row, col })))
    .map((anchor) => ({ shape: foundTetris(field, anchor, shapes), anchor }))
    .filter((match): match is Match => match.shape !== null)
    .sort((a, b) => b.anchor.row - a.anchor.row || a.anchor.col - b.anchor.col);
  if (first === undefined) return { field, removed: [] };
  const cells = shapes[first.shape].map(({ row, col }) => ({
    row: first.anchor.row + row,
    col: first.anchor.col + col,
  }));
  const rest = removeAllTetris(cells.reduce(removeElement, field), shapes);
  return { field: rest.field, removed: [first, ...rest.removed] };
}
