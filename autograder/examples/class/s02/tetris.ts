import { Cell, Field, Match, Shape } from '@tilework/engine';
import { copy } from './copy';

export function foundTetris(field: Field, anchor: Cell, shapes: readonly Shape[]): number | null {
  for (let s = 0; s < shapes.length; s++) {
    let same = 0;
    for (const offset of shapes[s]) {
      let r = anchor.row + offset.row;
      const c = anchor.col + offset.col;
      if (r < 0 || r >= field.length || c < 0 || c >= field[0].length) continue;
      if (field[r][c] !== null && field[r][c] === field[anchor.row][anchor.col]) same++;
    }
    if (same == 4) return s;
  }
  return null;
}

export function removeElement(field: Field, cell: Cell): Field {
  const result = copy(field);
  for (let r = cell.row; r > 0; r--) result[r][cell.col] = result[r - 1][cell.col];
  result[0][cell.col] = null;
  return result;
}

export function removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] } {
  const removed: Match[] = [];
  let again = true;
  while (again) {
    again = false;
    for (let row = field.length - 1; row >= 0 && !again; row--) {
      for (let col = 0; col < field[0].length && !again; col++) {
        const shape = foundTetris(field, { row: row, col: col }, shapes);
        if (!shape) continue;
        for (const part of shapes[shape])
          field = removeElement(field, { row: row + part.row, col: col + part.col });
        removed.push({ shape: shape, anchor: { row: row, col: col } });
        again = true;
      }
    }
  }
  return { field: field, removed: removed };
}
