// The points of the canvas at which a lab's checks read its colour.
import type { Rect } from '@tilework/engine';
import { type Layer, MIXED, OTHER, placesOf, probeGrids } from '../view.ts';
import { hexOf, WHITE } from './colors.ts';
import { boxOf, covers, inkOf, isRectangle, type Mark } from './marks.ts';

/** The colour of a place that is cleared, or was never painted. It looks white. */
const BARE = '';
/** A rounded rectangle must reach this far towards each corner, as a share of its sides. A circle does not. */
const ROUNDING = 0.12;

/** The colour that a mark leaves where nothing can be seen through it. */
export function colorLeftBy(mark: Mark): string {
  const { color, isPlain, mode } = inkOf(mark);
  return mode === 'erase' ? BARE : isPlain ? color : 'several';
}

/** The colours at the points where some columns and rows cross. */
export class Probes {
  readonly colors: string[];
  readonly xs: readonly number[];
  readonly ys: readonly number[];

  constructor(xs: readonly number[], ys: readonly number[], color = BARE) {
    [this.xs, this.ys] = [xs, ys];
    this.colors = new Array<string>(xs.length * ys.length).fill(color);
  }

  /** The corners of a box, the middle of each side, and its centre. */
  static over({ x, y, width, height }: Rect, color?: string): Probes {
    return new Probes([x + 1, x + width / 2, x + width - 1], [y + 1, y + height / 2, y + height - 1], color);
  }

  paint(mark: Mark, color: string): void {
    const { xs, ys, colors } = this;
    const { left, top, right, bottom } = boxOf(mark);
    const isWhole = isRectangle(mark);
    const isBehind = inkOf(mark).mode === 'behind';
    const cols = xs.length;
    let from = 0;
    while (from < cols && xs[from] < left) from++;
    let to = from;
    while (to < cols && xs[to] < right) to++;
    for (let row = 0; from < to && row < ys.length && ys[row] < bottom; row++) {
      if (ys[row] < top) continue;
      for (let col = from, at = row * cols + from; col < to; col++, at++)
        if ((isWhole || covers(mark, xs[col], ys[row])) && !(isBehind && colors[at] !== BARE))
          colors[at] = color;
    }
  }
}

/** The colours of a layer's cells. In each grid, a cell has four probes: two side by side, and two in the next row. */
export class LayerProbes {
  readonly #layer: Layer;
  readonly #grids: readonly Probes[];
  readonly #symbols: ReadonlyMap<string | undefined, string>;

  constructor(layer: Layer) {
    this.#layer = layer;
    this.#grids = probeGrids(layer).map(({ xs, ys }) => new Probes(xs, ys));
    this.#symbols = new Map(layer.palette.map(({ fill, symbol }) => [hexOf(fill), symbol]));
  }

  /** Any other shape than a rectangle is decoration, unless it gives a whole cell one of the layer's colours. */
  paint(mark: Mark): void {
    const color = colorLeftBy(mark);
    if (isRectangle(mark)) for (const grid of this.#grids) grid.paint(mark, color);
    else if (this.#symbols.has(color || WHITE) && inkOf(mark).mode !== 'behind')
      this.#paintCells(mark, color);
  }

  /** The cells as symbols, in which `/` starts a row. */
  read(): string {
    const { rows, cols } = this.#layer.layout;
    let text = '';
    for (let row = 0; row < rows; row++) {
      for (let at = 4 * cols * row, col = 0; col < cols; col++, at += 2) {
        const color = this.#grids[0].colors[at] || WHITE;
        let isEven = true;
        for (let grid = 0; grid < this.#grids.length; grid++) {
          const { colors } = this.#grids[grid];
          isEven &&=
            color === (colors[at] || WHITE) &&
            color === (colors[at + 1] || WHITE) &&
            color === (colors[at + 2 * cols] || WHITE) &&
            color === (colors[at + 2 * cols + 1] || WHITE);
        }
        text += isEven ? (this.#symbols.get(color) ?? OTHER.symbol) : MIXED.symbol;
      }
      text += row < rows - 1 ? '/' : '';
    }
    return text;
  }

  #paintCells(mark: Mark, color: string): void {
    const { left, top, right, bottom } = boxOf(mark);
    const grids = this.#grids;
    const { rows, cols } = this.#layer.layout;
    for (let row = 0; row < rows; row++) {
      if (!grids.every(({ ys }) => top <= ys[2 * row] && ys[2 * row + 1] < bottom)) continue;
      for (let col = 0; col < cols; col++) {
        if (!grids.every(({ xs }) => left <= xs[2 * col] && xs[2 * col + 1] < right)) continue;
        if (!this.#fills(mark, row, col)) continue;
        const at = 4 * cols * row + 2 * col;
        for (const { colors } of grids)
          colors.fill(color, at, at + 2).fill(color, at + 2 * cols, at + 2 * cols + 2);
      }
    }
  }

  /** A border is tried in the middle of each side. Any other cell is tried in its centre, and near each corner. */
  #fills(mark: Mark, row: number, col: number): boolean {
    const { xs, ys, width, height } = placesOf(this.#layer);
    const has = (across: number, down: number): boolean => covers(mark, xs[col] + across, ys[row] + down);
    const [midX, midY] = [width / 2, height / 2];
    const half = (this.#layer.border ?? 0) / 2;
    if (half > 0)
      return has(midX, half) && has(midX, height - half) && has(half, midY) && has(width - half, midY);
    const ends = [ROUNDING, 1 - ROUNDING];
    return has(midX, midY) && ends.every((x) => ends.every((y) => has(x * width, y * height)));
  }
}
