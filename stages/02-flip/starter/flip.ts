import { type Board, type Cell, type Layout, type Point, type Tile, Todo } from '@tilework/engine';

/** The cell whose rectangle holds the point, or `null` if the point is on no tile. */
export function cellAt(layout: Layout, point: Point): Cell | null {
  // TODO: rules 2.1 to 2.3. Your tileRect, from '@tilework/engine/grid', can help.
  throw new Todo('cellAt');
}

/** The same tile, turned over. An `empty` tile stays as it is. */
export function flip(tile: Tile): Tile {
  // TODO: rule 2.4
  throw new Todo('flip');
}

/** The board with the tile at that cell flipped. */
export function flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  // TODO: rule 2.5
  throw new Todo('flipAt');
}
