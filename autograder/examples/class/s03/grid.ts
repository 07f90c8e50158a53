import type { Board, Cell, Layout, Rect } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length / cols !== rows) throw new RangeError('Bad size');
  return [...Array(rows).keys()].map((r) => items.slice(r * cols, (r + 1) * cols));
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  return board.some((line, r) => r === cell.row && line.some((_, c) => c === cell.col));
}

export function tileRect(layout: Layout, cell: Cell): Rect {
  const x = layout.left + cell.row * (layout.width + layout.gap);
  const y = layout.top + cell.col * (layout.height + layout.gap);
  return { x, y, width: layout.width, height: layout.height };
}
