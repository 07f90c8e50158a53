import {
  type Board,
  type Context,
  type Layout,
  type Page,
  type Tile,
  type TimedMemory,
  Todo,
} from '@tilework/engine';

/** Fills each tile's rectangle with its colour. */
export function drawTiles(context: Context, layout: Layout, tiles: Board<Tile>): void {
  // TODO: rule L1.1. FACE_FILLS is given in '@tilework/engine'.
  throw new Todo('drawTiles');
}

/** Shows the game on the page, and keeps it going from then on. */
export function startMemory(page: Page, layout: Layout, game: TimedMemory): void {
  // TODO: rules L1.2 to L1.6. MESSAGE_POINT and TICK_MS are given in '@tilework/engine'.
  throw new Todo('startMemory');
}
