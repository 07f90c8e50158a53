import type { Board, Cell, Layout, Point, Tile } from '@tilework/engine';
import { tileRect } from './grid.js';

export function cellAt(layout: Layout, point: Point): Cell | null {
  for (let i = 0; i < layout.rows * layout.cols; i++) {
    const cell = { row: Math.floor(i / layout.cols), col: i % layout.cols };
    const { x, y, width, height } = tileRect(layout, cell);
    if (x <= point.x && point.x < x + width && y <= point.y && point.y < y + height) return cell;
  }
  return null;
}

export function flip(tile: Tile): Tile {
  if (tile.state === 'up') return { face: tile.face, state: 'down' };
  if (tile.state === 'down') return { face: tile.face, state: 'up' };
  return tile;
}

export function flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  return tiles.map((line, r) =>
    line.map((tile, c) => (r === cell.row && c === cell.col ? flip(tile) : tile)),
  );
}
