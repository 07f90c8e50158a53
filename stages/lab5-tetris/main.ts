// Given: this is what the workbench runs when you play the lab.
import { FIELD_COLS, FIELD_ROWS, type Page } from '@tilework/engine';
import { startTetris } from '@tilework/engine/tetris-app';

export function main(page: Page): void {
  const layout = { rows: FIELD_ROWS, cols: FIELD_COLS, left: 6, top: 6, width: 28, height: 28, gap: 1 };
  const field = Array.from({ length: FIELD_ROWS }, () => new Array<null>(FIELD_COLS).fill(null));
  startTetris(page, layout, field);
}
