// A field for each part, marks worked out on demand, methods as arrow functions, and chained timeouts.
import {
  type Board,
  CASCADE_MS,
  type Cell,
  type Color,
  type Layout,
  type Page,
  PIECE_FILLS,
  type Random,
  SELECTED_FILL,
  type Table,
  type TimerId,
} from '@tilework/engine';
import { cleanTable } from '@tilework/engine/clean-table';
import { cellAt } from '@tilework/engine/flip';
import { processTable } from '@tilework/engine/process-table';
import { tableScore } from '@tilework/engine/scoring';
import { dealPieces, select } from '@tilework/engine/swap';

export class ShinyButtons {
  #table: Table;
  #points = 0;
  #marks: Board<boolean> | undefined;
  readonly #draw: Random;

  constructor(pieces: Board<Color>, random: Random) {
    this.#table = { pieces: structuredClone(pieces), selected: null };
    this.#draw = random;
  }

  #set(table: Table): void {
    [this.#table, this.#marks] = [table, undefined];
  }

  getPiece = ({ row, col }: Cell): Color => this.#table.pieces[row][col];
  getScore = (): number => this.#points;
  press = (cell: Cell): void => this.#set(select(this.#table, cell));

  isSelected({ row, col }: Cell): boolean {
    this.#marks ??= processTable(this.#table.pieces);
    return (this.#table.selected?.row === row && this.#table.selected.col === col) || this.#marks[row][col];
  }

  cascade(): void {
    const { pieces, selected } = this.#table;
    this.#points += tableScore(pieces);
    this.#set({ selected, pieces: cleanTable(pieces, processTable(pieces), this.#draw) });
  }

  reset(): void {
    const { length: rows, 0: first } = this.#table.pieces;
    this.#set({ pieces: dealPieces(rows, first.length, this.#draw), selected: null });
    this.#points = 0; // a new game
  }
}

export function startShiny(page: Page, layout: Layout, model: ShinyButtons): void {
  const pen = page.canvas.getContext('2d');
  const square = (row: number, col: number, margin: number, color: string): void => {
    const { left, top, width, height, gap } = layout;
    pen.fillStyle = color;
    pen.fillRect(
      left + col * (width + gap) + margin,
      top + row * (height + gap) + margin,
      width - margin * 2,
      height - margin * 2,
    );
  };
  const then = (change: () => void): void => {
    change();
    pen.clearRect(0, 0, 999, 999);
    for (let at = 0; at < layout.rows * layout.cols; at++) {
      const [row, col] = [Math.floor(at / layout.cols), at % layout.cols];
      if (model.isSelected({ row, col })) square(row, col, 0, SELECTED_FILL);
      square(row, col, 4, PIECE_FILLS[model.getPiece({ row, col })]);
      square(row, col, 9, '#ffffff40');
    }
    page.label.textContent = 'Score: ' + model.getScore().toFixed();
  };
  let next: TimerId;
  const again = (): void => {
    next = setTimeout(() => {
      then(() => model.cascade());
      again();
    }, CASCADE_MS);
  };
  page.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const at = cellAt(layout, { x: offsetX, y: offsetY });
    if (at) then(() => model.press(at));
  });
  page.newGameButton.addEventListener('click', () => then(() => model.reset()));
  page.quitButton.addEventListener('click', () => [page.close(), clearTimeout(next)]);
  then(again);
}
