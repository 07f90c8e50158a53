import { declareFor, type Draw, onBoard } from '@tilework/autograder/checks';
import {
  type Layout,
  MEMORY_COLS,
  MEMORY_LAYOUT,
  MEMORY_ROWS,
  MEMORY_SURFACE,
  type Point,
  type Tile,
} from '@tilework/engine';
import type * as Flip from '@tilework/engine/flip';
import { drawLayout } from '../../01-grid/tests/inputs.ts';
import { cellAt } from '../solution/flip.ts';

const { input } = declareFor<typeof Flip>();

export const STATES = ['down', 'up', 'empty'] as const;

/** A power of two, so that every way of doing the arithmetic is exact. */
export const HAIR = 2 ** -10;

/** A layout as seen along x alone, or along y alone. */
type Axis = { start: number; size: number; gap: number; count: number };
type Place = (draw: Draw, axis: Axis) => number;

const tileStart: Place = (draw, { start, size, gap, count }) => start + draw.int(0, count - 1) * (size + gap);

const inside: Place = (draw, axis) =>
  tileStart(draw, axis) +
  draw.pick([axis.size / 2, HAIR, axis.size - HAIR, draw.int(1, axis.size * 4 - 1) / 4]);

const onEdge: Place = (draw, axis) => tileStart(draw, axis) + draw.pick([0, axis.size]);

const outside: Place = (draw, axis) => {
  const { start, size, gap, count } = axis;
  const distance = draw.pick([1, HAIR, gap + size / 2, draw.size(1, 300)]);
  const around = [start - distance, start + count * (size + gap) - gap + distance];
  const inGap = tileStart(draw, axis) + size + draw.pick([gap / 2, HAIR, gap - HAIR]);
  return draw.pick(gap === 0 ? around : [inGap, ...around]);
};

/** A point that is at `place` along one axis, and inside a tile along the other. */
function drawClick(draw: Draw, place: Place): [Layout, Point] {
  const onScreen = drawLayout(draw);
  const layout = draw.chance(20)
    ? { ...onScreen, left: -1 - onScreen.left, top: -1 - onScreen.top }
    : onScreen;
  const [placeX, placeY] = draw.order([place, inside]);
  const x = placeX(draw, { start: layout.left, size: layout.width, gap: layout.gap, count: layout.cols });
  const y = placeY(draw, { start: layout.top, size: layout.height, gap: layout.gap, count: layout.rows });
  return [layout, { x, y }];
}

function drawTile(draw: Draw, lastFace: number): Tile {
  return { face: draw.int(0, lastFace), state: draw.pick(STATES) };
}

export const inputs = [
  input('cellAt', '2.1', (draw) => drawClick(draw, inside)),
  input('cellAt', '2.2', (draw) => drawClick(draw, onEdge)),
  input('cellAt', '2.3', (draw) => drawClick(draw, outside)),
  input('flip', '2.4', (draw) => [drawTile(draw, 99)]),
  input('flipAt', '2.5', (draw) => {
    const [rows, cols] = [draw.size(1, 6), draw.size(1, 6)];
    return [draw.board(rows, cols, () => drawTile(draw, 3)), draw.cell(rows, cols)];
  }),
];

const anywhere: Place = (draw, axis) => tileStart(draw, axis) + draw.int(1, axis.size - 1);

function drawGameClick(draw: Draw, place: Place): [Layout, Point] {
  const { rows, cols, left, top, width, height, gap } = MEMORY_LAYOUT;
  const [placeX, placeY] = draw.order([place, anywhere]);
  const x = placeX(draw, { start: left, size: width, gap, count: cols });
  return [MEMORY_LAYOUT, { x, y: placeY(draw, { start: top, size: height, gap, count: rows }) }];
}

export const play = [
  input('cellAt', '2.1', (draw) => drawGameClick(draw, anywhere)),
  input('cellAt', '2.2', (draw) => drawGameClick(draw, onEdge)),
  input('cellAt', '2.3', (draw) => {
    const { width, height } = MEMORY_SURFACE;
    const points = draw.list(20, () => ({ x: draw.int(0, width), y: draw.int(0, height) }));
    return [MEMORY_LAYOUT, points.find((point) => cellAt(MEMORY_LAYOUT, point) === null) ?? points[0]];
  }),
  ...onBoard(MEMORY_ROWS, MEMORY_COLS, inputs).filter(({ fn }) => fn === 'flipAt'),
];
