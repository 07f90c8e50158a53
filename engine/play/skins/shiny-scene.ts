import { RUN_POINTS } from '../../src/constants.ts';
import { type Prize, SHINY_SURFACE, type ShinyView } from '../../src/games/shiny-buttons.ts';
import type { Placed } from '../../src/games/surface.ts';
import type { Board, Cell, Color, Point, Rect, Run } from '../../src/types.ts';
import { clamp, easeFall, easeOut, type Frame, mix } from '../look/frame.ts';
import {
  at,
  backdrop,
  BACKDROPS,
  centreOf,
  fillBox,
  grown,
  INK,
  sparks,
  strokeBox,
  write,
} from '../look/paint.ts';
import { drawButton, drawSelection } from '../look/pieces.ts';
import { PIECE_BADGES } from '../look/symbols.ts';
import { cellKey, isSameCell, type Scene } from './skin.ts';

const SWAP_MS = 170;
// A pop and the drop after it end well before the next cascade, so that its runs can be seen.
const POP_MS = 90;
const DROP_MS = 230;
const PRIZE_MS = 1100;

type Pieces = Board<Placed<Color>>;
/** A piece on its way to its cell. */
type Journey = {
  readonly from: Point;
  readonly at: number;
  readonly ms: number;
  readonly ease: (part: number) => number;
};

/** The rectangle around a run, unless the run is not on the board. */
function areaOf(pieces: Pieces, { start, direction, length }: Run): Rect | undefined {
  const [down, across] = direction === 'row' ? [0, length - 1] : [length - 1, 0];
  const first = pieces[start.row]?.[start.col]?.rect;
  const last = pieces[start.row + down]?.[start.col + across]?.rect;
  return (
    first &&
    last && { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y }
  );
}

/** How many rows the piece that is now in a cell has dropped, given the marks that were cleaned away. */
function rowsDropped(marks: Board<boolean>, { row, col }: Cell): number {
  const survivors = marks.flatMap((line, index) => (line[col] ? [] : [index]));
  const holes = marks.length - survivors.length;
  return row < holes ? holes : row - (survivors[row - holes] ?? row);
}

export class ShinyScene implements Scene<ShinyView> {
  private readonly journeys = new Map<string, Journey>();
  private popped: { readonly pieces: readonly Placed<Color>[]; readonly at: number } | undefined;
  private prizes: { readonly points: number; readonly place: Point; readonly at: number }[] = [];

  notice(before: ShinyView | undefined, { pieces, event }: ShinyView, now: number): void {
    if (before === undefined || event === null) return;
    if (event.type === 'cleaned') return this.noticeClean(before.pieces, event.marks, event.prizes, now);
    for (const [from, to] of [
      [event.a, event.b],
      [event.b, event.a],
    ]) {
      const origin = before.pieces[from.row]?.[from.col];
      // What is animated is what the student's code did: a piece that has not moved stays where it is.
      if (origin === undefined || origin.item !== pieces[to.row]?.[to.col]?.item) continue;
      this.journeys.set(cellKey(to), { from: centreOf(origin.rect), at: now, ms: SWAP_MS, ease: easeOut });
    }
  }

  paint(frame: Frame, view: ShinyView): void {
    const { context } = frame;
    backdrop(context, SHINY_SURFACE, ...BACKDROPS['shiny-buttons']);
    for (const { cell, rect } of view.pieces.flat()) {
      fillBox(context, rect, rect.width * 0.2, (cell.row + cell.col) % 2 === 0 ? '#ffffff17' : '#ffffff0a');
    }
    const arrivals = view.pieces.flat().map((piece) => this.paintPiece(frame, view, piece));
    for (const run of arrivals.every(Boolean) ? view.runs : []) {
      const area = areaOf(view.pieces, run);
      if (area === undefined) continue;
      strokeBox(context, grown(area, 1), 10, '#ffffff50', 6);
      strokeBox(context, grown(area, 0.5), 10, '#fff', 2);
    }
    this.paintPopped(frame);
    this.paintPrizes(frame);
  }

  private noticeClean(pieces: Pieces, marks: Board<boolean>, prizes: readonly Prize[], now: number): void {
    this.popped = { pieces: pieces.flat().filter(({ cell }) => marks[cell.row]?.[cell.col]), at: now };
    for (const { cell, rect } of pieces.flat()) {
      const rows = rowsDropped(marks, cell);
      const { x, y } = centreOf(rect);
      const from = { x, y: y - rows * (rect.height + 2) };
      if (rows > 0) this.journeys.set(cellKey(cell), { from, at: now + POP_MS, ms: DROP_MS, ease: easeFall });
    }
    this.prizes = this.prizes.filter((prize) => now - prize.at < PRIZE_MS);
    for (const { run, points } of prizes) {
      const area = areaOf(pieces, run);
      if (area === undefined) continue;
      const { x, y } = centreOf(area);
      // Runs that cross in the middle would otherwise write over each other.
      const isTaken = this.prizes.some(
        (prize) => prize.at === now && prize.place.x === x && prize.place.y === y,
      );
      this.prizes.push({ points, place: { x, y: isTaken ? y + 26 : y }, at: now });
    }
  }

  /** Paints a piece, and says whether it has arrived in its cell. */
  private paintPiece(
    frame: Frame,
    { marks, selected }: ShinyView,
    { item, cell, rect }: Placed<Color>,
  ): boolean {
    const { context } = frame;
    const journey = this.journeys.get(cellKey(cell));
    const home = centreOf(rect);
    const { from = home, ms = 1, ease = easeOut } = journey ?? {};
    const part = frame.moved(journey?.at, ms);
    const place = { x: mix(from.x, home.x, ease(part)), y: mix(from.y, home.y, ease(part)) };
    at(context, place, Math.min(rect.width, rect.height) / 100, () => {
      if (isSameCell(cell, selected) || (part === 1 && marks[cell.row]?.[cell.col]))
        drawSelection(context, item);
      drawButton(context, item);
    });
    return part === 1;
  }

  private paintPopped(frame: Frame): void {
    const { context } = frame;
    const shrunk = frame.moved(this.popped?.at, 2 * POP_MS);
    const flown = frame.moved(this.popped?.at, 420);
    for (const { item, rect } of this.popped?.pieces ?? []) {
      if (shrunk < 1)
        at(context, centreOf(rect), ((1 - shrunk ** 2) * rect.width) / 100, () => drawButton(context, item));
      sparks(context, centreOf(rect), rect.width, PIECE_BADGES[item].light, flown);
    }
  }

  private paintPrizes(frame: Frame): void {
    const { context } = frame;
    for (const { points, place, at: since } of this.prizes) {
      const passed = frame.passed(since, PRIZE_MS);
      if (passed === 1) continue;
      const part = frame.isStill ? 0 : passed;
      const x = clamp(place.x, 38, SHINY_SURFACE.width - 38);
      const y = Math.max(18, place.y - 22 * easeOut(part));
      context.globalAlpha = 1 - part ** 4;
      write(context, `+${points}`, { x, y }, points > RUN_POINTS ? 28 : 23, '#fff7c2', INK);
      context.globalAlpha = 1;
    }
  }
}
