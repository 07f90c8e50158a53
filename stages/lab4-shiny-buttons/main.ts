// Given: this is what the workbench runs when you play the lab.
import { type Page, SHINY_COLS, SHINY_ROWS } from '@tilework/engine';
import { ShinyButtons, startShiny } from '@tilework/engine/shiny-app';
import { dealPieces } from '@tilework/engine/swap';

export function main(page: Page): void {
  const layout = { rows: SHINY_ROWS, cols: SHINY_COLS, left: 4, top: 4, width: 44, height: 44, gap: 0 };
  startShiny(page, layout, new ShinyButtons(dealPieces(SHINY_ROWS, SHINY_COLS, page.random), page.random));
}
