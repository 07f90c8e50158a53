import { type Field, type Layout, type Page, Todo } from '@tilework/engine';

/** Plays Tetris Pairs on the page, starting from this field. */
export function startTetris(page: Page, layout: Layout, field: Field): void {
  // TODO: rules L5.1 to L5.6. ELEMENT_FILLS, FALL_MS, SHAPE_POINTS and TETRIS_SHAPES are given in '@tilework/engine'.
  throw new Todo('startTetris');
}
