import { type Layout, type MatchTiles, type Page, Todo } from '@tilework/engine';

/** Shows the game on the page, and keeps it going from then on. */
export function startMatchTiles(page: Page, layout: Layout, game: MatchTiles): void {
  // TODO: rules L2.1 to L2.5. Your functions from '@tilework/engine/reveal' know the rules of the game.
  throw new Todo('startMatchTiles');
}
