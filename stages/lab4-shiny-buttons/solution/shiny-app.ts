import {
  type Board,
  CASCADE_MS,
  type Cell,
  type Color,
  type Layout,
  type Page,
  PIECE_FILLS,
  PIECE_INSET,
  type Random,
  SELECTED_FILL,
  type Shiny,
} from '@tilework/engine';
import { cellAt } from '@tilework/engine/flip';
import { tileRect } from '@tilework/engine/grid';
import { processTable } from '@tilework/engine/process-table';
import { cascade, newShiny, press } from '@tilework/engine/scoring';

/** One game of Shiny Buttons. It knows nothing of pages. */
export class ShinyButtons {
  #game: Shiny;
  #random: Random;

  constructor(pieces: Board<Color>, random: Random) {
    this.#game = { pieces, selected: null, selectionTable: processTable(pieces), score: 0 };
    this.#random = random;
  }

  /** The colour of the piece at that cell. */
  getPiece(cell: Cell): Color {
    return this.#game.pieces[cell.row][cell.col];
  }

  /** Whether the piece at that cell is the selected one, or is marked as part of a run. */
  isSelected(cell: Cell): boolean {
    const { selected, selectionTable } = this.#game;
    const isChosen = selected !== null && selected.row === cell.row && selected.col === cell.col;
    return isChosen || selectionTable[cell.row][cell.col];
  }

  /** The score so far. */
  getScore(): number {
    return this.#game.score;
  }

  /** Selects or swaps, as a click on that cell does. */
  press(cell: Cell): void {
    this.#game = press(this.#game, cell);
  }

  /** One beat: scores the runs, and cleans them away. */
  cascade(): void {
    this.#game = cascade(this.#game, this.#random);
  }

  /** Starts again with a new deal of the same size. */
  reset(): void {
    const { pieces } = this.#game;
    this.#game = newShiny(pieces.length, pieces[0].length, this.#random);
  }
}

function paint(page: Page, layout: Layout, model: ShinyButtons): void {
  const context = page.canvas.getContext('2d');
  for (let row = 0; row < layout.rows; row++) {
    for (let col = 0; col < layout.cols; col++) {
      const cell = { row, col };
      const { x, y, width, height } = tileRect(layout, cell);
      context.fillStyle = model.isSelected(cell) ? SELECTED_FILL : 'white';
      context.fillRect(x, y, width, height);
      context.fillStyle = PIECE_FILLS[model.getPiece(cell)];
      context.fillRect(x + PIECE_INSET, y + PIECE_INSET, width - 2 * PIECE_INSET, height - 2 * PIECE_INSET);
    }
  }
  page.label.textContent = `Score: ${model.getScore()}`;
}

/** Shows the model on the page, and passes clicks and beats on to it. */
export function startShiny(page: Page, layout: Layout, model: ShinyButtons): void {
  const beat = setInterval(() => {
    model.cascade();
    paint(page, layout, model);
  }, CASCADE_MS);

  page.canvas.addEventListener('click', (event) => {
    const cell = cellAt(layout, { x: event.offsetX, y: event.offsetY });
    if (cell !== null) model.press(cell);
    paint(page, layout, model);
  });
  page.newGameButton.addEventListener('click', () => {
    model.reset();
    paint(page, layout, model);
  });
  page.quitButton.addEventListener('click', () => {
    clearInterval(beat);
    page.close();
  });
  paint(page, layout, model);
}
