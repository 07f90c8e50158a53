import { type Page, Todo } from '@tilework/engine';

// Your types and your rules go here, or in files of their own.

/** Shows your game on the page, and keeps it going from then on. The canvas is 400 by 400. */
export function start(page: Page): void {
  // TODO: rules L6.1 to L6.3
  throw new Todo('start');
}
