import type { Board, Cell, Layout, Point, Tile } from '@tilework/engine';
import { put } from './boards';

function slot(distance: number, size: number, gap: number, count: number): number | null {
  const index = Math.floor(distance / (size + gap));
  return index >= 0 && index < count && distance - index * (size + gap) < size ? index : null;
}

export function cellAt(layout: Layout, { x, y }: Point): Cell | null {
  const row = slot(y - layout.top, layout.height, layout.gap, layout.rows);
  const col = slot(x - layout.left, layout.width, layout.gap, layout.cols);
  return row === null || col === null ? null : { row, col };
}

const OTHER_SIDE = { up: 'down', down: 'up', empty: 'empty' } as const;

export const flip = ({ face, state }: Tile): Tile => ({ face, state: OTHER_SIDE[state] });

export const flipAt = (tiles: Board<Tile>, cell: Cell): Board<Tile> =>
  put(tiles, cell, flip(tiles[cell.row][cell.col]));
