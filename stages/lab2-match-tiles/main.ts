// Given: this is what the workbench runs when you play the lab.
import { MATCH_COLS, MATCH_ROWS, type Page } from '@tilework/engine';
import { startMatchTiles } from '@tilework/engine/match-tiles-app';
import { newMatchTiles } from '@tilework/engine/reveal';

export function main(page: Page): void {
  const layout = { rows: MATCH_ROWS, cols: MATCH_COLS, left: 12, top: 12, width: 70, height: 56, gap: 6 };
  startMatchTiles(page, layout, newMatchTiles(MATCH_ROWS, MATCH_COLS, page.random));
}
