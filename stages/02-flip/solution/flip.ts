import type { Board, Cell, Layout, Point, Rect, Tile } from '@tilework/engine';
import { tileRect } from '@tilework/engine/grid';

/** The left and top edges belong to a rectangle, and the others do not, so two tiles never share a point. */
function holds(rect: Rect, point: Point): boolean {
  const across = point.x >= rect.x && point.x < rect.x + rect.width;
  const down = point.y >= rect.y && point.y < rect.y + rect.height;
  return across && down;
}

/** The cell whose rectangle holds the point, or `null` if the point is on no tile. */
export function cellAt(layout: Layout, point: Point): Cell | null {
  for (let row = 0; row < layout.rows; row++) {
    for (let col = 0; col < layout.cols; col++) {
      const cell = { row, col };
      if (holds(tileRect(layout, cell), point)) return cell;
    }
  }
  return null;
}

/** The same tile, turned over. An `empty` tile stays as it is. */
export function flip(tile: Tile): Tile {
  if (tile.state === 'empty') return tile;
  return { ...tile, state: tile.state === 'up' ? 'down' : 'up' };
}

/** The board with the tile at that cell flipped. */
export function flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  const copy = tiles.map((row) => [...row]);
  copy[cell.row][cell.col] = flip(tiles[cell.row][cell.col]);
  return copy;
}
