import {
  type Board,
  type Cell,
  type Color,
  type Layout,
  type Page,
  type Random,
  Todo,
} from '@tilework/engine';

/** One game of Shiny Buttons. It knows nothing of pages. */
export class ShinyButtons {
  // TODO: rule L4.3. Declare your # fields here.

  constructor(pieces: Board<Color>, random: Random) {
    // TODO: rule L4.1
    throw new Todo('ShinyButtons');
  }

  /** The colour of the piece at that cell. */
  getPiece(cell: Cell): Color {
    // TODO: rule L4.1
    throw new Todo('getPiece');
  }

  /** Whether the piece at that cell is the selected one, or is marked as part of a run. */
  isSelected(cell: Cell): boolean {
    // TODO: rule L4.1
    throw new Todo('isSelected');
  }

  /** The score so far. */
  getScore(): number {
    // TODO: rule L4.1
    throw new Todo('getScore');
  }

  /** Selects or swaps, as a click on that cell does. */
  press(cell: Cell): void {
    // TODO: rule L4.2
    throw new Todo('press');
  }

  /** One beat: scores the runs, and cleans them away. */
  cascade(): void {
    // TODO: rule L4.2
    throw new Todo('cascade');
  }

  /** Starts again with a new deal of the same size. */
  reset(): void {
    // TODO: rule L4.2
    throw new Todo('reset');
  }
}

/** Shows the model on the page, and passes clicks and beats on to it. */
export function startShiny(page: Page, layout: Layout, model: ShinyButtons): void {
  // TODO: rules L4.4 to L4.6. PIECE_FILLS, SELECTED_FILL, PIECE_INSET and CASCADE_MS are given in '@tilework/engine'.
  throw new Todo('startShiny');
}
