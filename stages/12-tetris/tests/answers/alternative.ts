import type { Cell, Field, Match, Shape } from '@tilework/engine';

export function foundTetris(field: Field, anchor: Cell, shapes: readonly Shape[]): number | null {
  const index = shapes.findIndex((shape) => {
    const colors = new Set(shape.map(({ row, col }) => field[anchor.row + row]?.[anchor.col + col]));
    const [color] = colors;
    return colors.size === 1 && typeof color === 'number';
  });
  return index < 0 ? null : index;
}

/** Takes all the cells out at once, column by column, so that their order cannot matter. */
function without(field: Field, cells: Cell[]): Field {
  const copy = field.map((row) => [...row]);
  for (const col of new Set(cells.map((cell) => cell.col))) {
    const kept = field
      .map((row) => row[col])
      .filter((_, row) => !cells.some((c) => c.row === row && c.col === col));
    for (let row = field.length - 1; row >= 0; row--) copy[row][col] = kept.pop() ?? null;
  }
  return copy;
}

export function removeElement(field: Field, cell: Cell): Field {
  return without(field, [cell]);
}

export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  const cols = field[0].length;
  const removed: Match[] = [];
  for (let step = 0; step < field.length * cols; step++) {
    const anchor = { col: step % cols, row: field.length - 1 - Math.floor(step / cols) };
    const shape = foundTetris(field, anchor, shapes);
    if (shape === null) continue;
    const cells = shapes[shape].map(({ row, col }) => ({ row: anchor.row + row, col: anchor.col + col }));
    field = without(field, cells);
    removed.push({ anchor, shape });
    step = -1;
  }
  return { removed, field };
}
