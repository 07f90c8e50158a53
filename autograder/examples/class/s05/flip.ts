import type { Board, Layout, Point, Cell, Tile } from '@tilework/engine';
import { tileRect } from '@tilework/engine/grid';
import { put, range } from './lists.ts';

export const cellAt = (l: Layout, { x, y }: Point) =>
  range(l.rows)
    .flatMap((row) => range(l.cols).map((col) => ({ row, col })))
    .find((cell) => {
      const r = tileRect(l, cell);
      return r.x <= x && x < r.x + r.width && r.y <= y && y < r.y + r.height;
    }) ?? null;

export const flip = (t: Tile): Tile =>
  t.state === 'empty' ? t : { ...t, state: t.state === 'up' ? 'down' : 'up' };

export const flipAt = (b: Board<Tile>, c: Cell) => put(b, c, flip(b[c.row][c.col]));
