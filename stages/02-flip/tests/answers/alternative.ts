import type { Board, Cell, Layout, Point, Tile } from '@tilework/engine';

function indexAlong(offset: number, size: number, gap: number, count: number): number | undefined {
  const index = Math.floor(offset / (size + gap));
  const within = offset % (size + gap);
  if (index < 0) return undefined;
  if (index >= count) return undefined;
  return within < size ? index : undefined;
}

export function cellAt(layout: Layout, { x, y }: Point): Cell | null {
  const col = indexAlong(x - layout.left, layout.width, layout.gap, layout.cols);
  const row = indexAlong(y - layout.top, layout.height, layout.gap, layout.rows);
  return row === undefined || col === undefined ? null : { col, row };
}

const TURNED = { up: 'down', down: 'up', empty: 'empty' } as const;

export function flip({ face, state }: Tile): Tile {
  return Object.freeze({ state: TURNED[state], face });
}

export function flipAt(tiles: Board<Tile>, { row, col }: Cell): Board<Tile> {
  return tiles.with(row, tiles[row].with(col, flip(tiles[row][col])));
}
