import { FIELD_COLS, FIELD_ROWS } from '../../src/constants.ts';
import { FLASH_MS, type TetrisView } from '../../src/games/tetris-pairs.ts';
import type { Cell, Color, Field, Pair, Point, Rect } from '../../src/types.ts';
import { type Canvas2d, easeFall, easeOut, type Frame, mix } from '../look/frame.ts';
import {
  at,
  backdrop,
  BACKDROPS,
  centred,
  centreOf,
  fillBox,
  fillDisc,
  grown,
  INK,
  sparks,
  strokeBox,
  write,
} from '../look/paint.ts';
import { drawBlock, drawGhost } from '../look/pieces.ts';
import { PIECE_BADGES } from '../look/symbols.ts';
import { includesCell, type Scene } from './skin.ts';
import { stayingTs } from './staying-ts.ts';

const WELL: Rect = { x: 16, y: 16, width: Math.round((448 * FIELD_COLS) / FIELD_ROWS), height: 448 };
/** The cards stand to the right of the well. */
const CARD = { x: WELL.width + 36, width: 88 };
export const TETRIS_SURFACE = { width: CARD.x + CARD.width + 14, height: 480 };
const NEXT: Rect = { ...CARD, y: 12, height: 124 };
const CHAIN: Rect = { ...CARD, y: 148, height: 84 };
const SPEED: Rect = { ...CARD, y: 244, height: 224 };
const BLOCK = centred({ width: 94, height: 94 });
const LABEL = '#c3c6f5';
const GOLD = '#ffe45c';
const SIDES = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] } as const;

type Element = { readonly cell: Cell; readonly color: Color };

/** The two elements of a pair, pivot first. */
function elementsOfPair({ pivot, side, colors }: Pair): Element[] {
  const partner = { row: pivot.row + SIDES[side][0], col: pivot.col + SIDES[side][1] };
  return [
    { cell: pivot, color: colors[0] },
    { cell: partner, color: colors[1] },
  ];
}

function elementsOf(field: Field): Element[] {
  return field.flatMap((line, row) =>
    line.flatMap((color, col) => (color === null ? [] : [{ cell: { row, col }, color }])),
  );
}

/** The size and place of a field's cells. A typed field can have any size, and stands on the floor of the well. */
function gridOf(field: Field): { size: number; area: Rect; centre(cell: Cell): Point } {
  const size = Math.min(WELL.width / field[0].length, WELL.height / field.length);
  const [width, height] = [size * field[0].length, size * field.length];
  const area = { x: WELL.x + (WELL.width - width) / 2, y: WELL.y + WELL.height - height, width, height };
  return {
    size,
    area,
    centre: ({ row, col }) => ({ x: area.x + (col + 0.5) * size, y: area.y + (row + 0.5) * size }),
  };
}

/** The row that each element of a column was in, from the bottom up, before a landing or a removal. */
function rowsBefore({ field, pair, flash }: TetrisView, col: number): number[] {
  return [...elementsOf(field), ...(pair ? elementsOfPair(pair) : [])]
    .map(({ cell }) => cell)
    .filter((cell) => cell.col === col && !includesCell(flash?.cells, cell))
    .map((cell) => cell.row)
    .sort((a, b) => b - a);
}

function paintCard(context: Canvas2d, area: Rect, label: string): Point {
  fillBox(context, area, 12, '#ffffff14');
  write(context, label, { x: centreOf(area).x, y: area.y + 18 }, 12, LABEL);
  return { x: centreOf(area).x, y: centreOf(area).y + 12 };
}

function paintChain(context: Canvas2d, { flash }: TetrisView): void {
  const place = paintCard(context, CHAIN, 'CHAIN');
  write(context, flash ? `×${flash.link}` : '–', place, 30, flash ? GOLD : LABEL);
}

/** Replaces the chain's card while a T stays. It has the same dashed outline as that T. */
function paintTNote(context: Canvas2d): void {
  const { x, y } = centreOf(CHAIN);
  fillBox(context, CHAIN, 12, '#ffffff14');
  strokeDashes(context, CHAIN, 12, 2);
  write(context, 'The T stays', { x, y: y - 22 }, 12, GOLD);
  write(context, 'Turn on', { x, y: y + 3 }, 12, '#fff');
  write(context, 'T shapes', { x, y: y + 20 }, 12, '#fff');
}

function strokeDashes(context: Canvas2d, area: Rect, radius: number, width: number): void {
  context.setLineDash([2.5 * width, 1.5 * width]);
  strokeBox(context, area, radius, '#fff', width);
  context.setLineDash([]);
}

function paintSide(context: Canvas2d, view: TetrisView): void {
  const { next, speed } = view;
  const preview = paintCard(context, NEXT, 'NEXT');
  for (const [index, color] of next?.colors.entries() ?? []) {
    at(context, { x: preview.x, y: preview.y + 18 - 36 * index }, 0.36, () => drawBlock(context, color));
  }
  if (stayingTs(view).length > 0) paintTNote(context);
  else paintChain(context, view);
  const { x } = paintCard(context, SPEED, 'SPEED');
  for (let bar = 0; bar < 10; bar++) {
    const width = 26 + 4 * bar;
    const color = bar < speed ? `hsl(${175 - 19 * bar} 85% 58%)` : '#ffffff1c';
    fillBox(
      context,
      { x: x - width / 2, y: SPEED.y + SPEED.height - 26 - 18 * bar, width, height: 12 },
      4,
      color,
    );
  }
}

export class TetrisScene implements Scene<TetrisView> {
  /** The view before the field last changed, from which its elements fall into place. */
  private settled: { readonly from: TetrisView; readonly at: number } | undefined;
  private steered: { readonly from: Pair; readonly at: number } | undefined;
  private removed: { readonly from: TetrisView; readonly at: number } | undefined;

  notice(before: TetrisView | undefined, view: TetrisView, now: number): void {
    if (before === undefined) return;
    if (before.spawned !== view.spawned || before.flash?.link !== view.flash?.link) {
      this.settled = { from: before, at: now };
      this.steered = undefined;
      if (before.flash) this.removed = this.settled;
    } else if (before.pair && JSON.stringify(before.pair) !== JSON.stringify(view.pair)) {
      this.steered = { from: before.pair, at: now };
    }
  }

  paint(frame: Frame, view: TetrisView): void {
    const { context } = frame;
    const grid = gridOf(view.field);
    backdrop(context, TETRIS_SURFACE, ...BACKDROPS['tetris-pairs']);
    fillBox(context, grown(grid.area, 4), 10, '#080a22d0');
    strokeBox(context, grown(grid.area, 4), 10, '#8f8cff70', 1.5);
    for (const [row, line] of view.field.entries()) {
      for (const col of line.keys())
        fillDisc(context, grid.centre({ row, col }), grid.size / 26, '#ffffff2a');
    }
    paintSide(context, view);
    for (const { cell, color } of elementsOf(view.landing ?? [])) {
      if (view.field[cell.row]?.[cell.col] === null)
        at(context, grid.centre(cell), grid.size / 100, () => drawGhost(context, color));
    }
    this.paintField(frame, view);
    if (view.pair) this.paintPair(frame, view.field, view.pair);
    this.paintRemoved(frame);
  }

  private paintField(frame: Frame, view: TetrisView): void {
    const { field, flash } = view;
    const staying = stayingTs(view);
    const { context } = frame;
    const grid = gridOf(field);
    const fallen = easeFall(frame.moved(this.settled?.at, 170));
    const origins = field[0].map((_, col) =>
      this.settled && fallen !== 1 ? rowsBefore(this.settled.from, col) : [],
    );
    // One slow pulse, where quick blinking could do harm.
    const glow = flash ? 0.3 + 0.55 * Math.sin(frame.moved(this.settled?.at, FLASH_MS) * Math.PI) ** 2 : 0;
    for (const { cell, color } of elementsOf(field)) {
      const row = mix(origins[cell.col][field.length - 1 - cell.row] ?? cell.row, cell.row, fallen);
      at(context, grid.centre({ row, col: cell.col }), grid.size / 100, () => {
        drawBlock(context, color);
        if (includesCell(staying, cell)) strokeDashes(context, BLOCK, 20, 7);
        if (!includesCell(flash?.cells, cell)) return;
        fillBox(context, BLOCK, 20, `rgb(255 255 255 / ${glow})`);
        strokeBox(context, BLOCK, 20, '#fff', 9);
      });
    }
  }

  private paintPair(frame: Frame, field: Field, pair: Pair): void {
    const { context } = frame;
    const grid = gridOf(field);
    const part = easeOut(frame.moved(this.steered?.at, 80));
    const origins = elementsOfPair(this.steered?.from ?? pair);
    for (const [index, { cell, color }] of elementsOfPair(pair).entries()) {
      const { row, col } = origins[index].cell;
      const place = grid.centre({ row: mix(row, cell.row, part), col: mix(col, cell.col, part) });
      at(context, place, grid.size / 100, () => {
        drawBlock(context, color);
        // The ring shows which element the pair turns around.
        if (index === 0) strokeBox(context, BLOCK, 20, '#ffffffe0', 5);
      });
    }
  }

  private paintRemoved(frame: Frame): void {
    if (!this.removed?.from.flash) return;
    const { field, flash } = this.removed.from;
    const grid = gridOf(field);
    for (const cell of flash.cells) {
      const color = PIECE_BADGES[field[cell.row]?.[cell.col] ?? 5].light;
      sparks(frame.context, grid.centre(cell), grid.size * 1.3, color, frame.moved(this.removed.at, 450));
    }
    const part = frame.passed(this.removed.at, 900);
    if (part === 1) return;
    const { x, y } = grid.centre(flash.cells[1]);
    const place = { x: Math.max(44, x), y: Math.max(20, y - (frame.isStill ? 0 : 30 * easeOut(part))) };
    write(frame.context, `+${flash.points}`, place, 22, '#fff7c2', INK);
  }
}
