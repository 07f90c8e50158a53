import type { Board, Cell, Layout, Point, Tile } from '@tilework/engine';
import { createBoard, tileRect } from '@tilework/engine/grid';

export function cellAt(layout: Layout, point: Point): Cell | null {
  const cells = Array.from({ length: layout.rows * layout.cols }, (_, index) => ({
    row: Math.floor(index / layout.cols),
    col: index % layout.cols,
  }));
  const hits = cells
    .filter((cell) => tileRect(layout, cell).x <= point.x)
    .filter((cell) => tileRect(layout, cell).y <= point.y)
    .filter((cell) => point.x < tileRect(layout, cell).x + tileRect(layout, cell).width)
    .filter((cell) => point.y < tileRect(layout, cell).y + tileRect(layout, cell).height);
  return hits[0] ?? null;
}

export function flip(tile: Tile): Tile {
  const copy = { ...structuredClone(tile) };
  if (tile.state === 'up') copy.state = 'down';
  if (tile.state === 'down') copy.state = 'up';
  return copy;
}

export function flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  const cols = tiles[0].length;
  const all = structuredClone(tiles).flat();
  const flipped = all.map((tile, index) => (index === cell.row * cols + cell.col ? flip(tile) : tile));
  return createBoard(tiles.length, cols, flipped);
}
