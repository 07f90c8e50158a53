import { Board, Cell, Layout, Point, Tile } from '@tilework/engine';
import { copy } from './copy';
import { tileRect } from './grid';

export function cellAt(layout: Layout, point: Point): Cell | null {
  let found = null;
  for (let r = 0; r < layout.rows; r++) {
    for (let c = 0; c < layout.cols; c++) {
      const box = tileRect(layout, { row: r, col: c });
      if (point.x >= box.x && point.x < box.x + box.width) {
        if (point.y >= box.y && point.y < box.y + box.height) found = { row: r, col: c };
      }
    }
  }
  return found;
}

export function flip(tile: Tile): Tile {
  if (tile.state == 'up') return { face: tile.face, state: 'down' };
  if (tile.state == 'down') return { face: tile.face, state: 'up' };
  return { face: tile.face, state: 'empty' };
}

export function flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  const result = copy(tiles);
  result[cell.row][cell.col] = flip(result[cell.row][cell.col]);
  return result;
}
