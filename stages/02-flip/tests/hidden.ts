import { declareFor } from '@tilework/autograder/checks';
import type { Board, Layout, Tile } from '@tilework/engine';
import type * as Flip from '@tilework/engine/flip';
import { HAIR, STATES } from './inputs.ts';
import { tiles } from './visible.ts';

const { check } = declareFor<typeof Flip>();

const SINGLE = { rows: 1, cols: 1, left: 0, top: 0, width: 1, height: 1, gap: 0 };
/** Tiles start at x = 3, 10, 17, 24, 31 and y = 6, 15. */
const WIDE = { rows: 2, cols: 5, left: 3, top: 6, width: 7, height: 9, gap: 0 };
/** Tiles start at x = -30, -10 and y = -50, -32, -14, 4, 22. The gaps are larger than the tiles. */
const TALL = { rows: 5, cols: 2, left: -30, top: -50, width: 9, height: 7, gap: 11 };
/** The last tile starts at x = 725 and y = 448. */
const LARGE = { rows: 12, cols: 13, left: 5, top: 8, width: 58, height: 38, gap: 2 };

function click(layout: Layout, x: number, y: number): { args: Parameters<typeof Flip.cellAt> } {
  return { args: [layout, { x, y }] };
}

function mixedTiles(rows: number, cols: number): Board<Tile> {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => ({ face: row + col, state: STATES[(row + col) % 3] })),
  );
}

export const checks = [
  check({
    id: 'inside-any-layout',
    rule: '2.1',
    fn: 'cellAt',
    title: 'finds the tile in any layout, for fractional and negative points too',
    weight: 3,
    cases: [
      click(SINGLE, 0.5, 0.5),
      click(WIDE, 10 - HAIR, 15 - HAIR),
      click(WIDE, 10 + HAIR, 15 + HAIR),
      click(WIDE, 35, 8),
      click(TALL, -25, 25),
      click(TALL, -1 - HAIR, -7 - HAIR),
      click(LARGE, 782, 485),
      click({ ...SINGLE, rows: 33 }, 0.5, 32.5),
      click({ ...SINGLE, cols: 33 }, 32.5, 0.5),
    ],
    generated: 14,
  }),
  check({
    id: 'edges-of-any-tile',
    rule: '2.2',
    fn: 'cellAt',
    title: 'gives each edge and corner to the right tile, or to none',
    cases: [
      click(SINGLE, 0, 0),
      click(SINGLE, 1, 0),
      click(SINGLE, 0, 1),
      click(WIDE, 17, 8),
      click(WIDE, 5, 15),
      click(WIDE, 38, 20),
      click(WIDE, 35, 24),
      click(TALL, -10, -14),
      click(TALL, -21, -12),
      click(TALL, -25, -25),
      click(LARGE, 725, 448),
    ],
    generated: 12,
  }),
  check({
    id: 'outside-any-layout',
    rule: '2.3',
    fn: 'cellAt',
    title: 'gives null wherever there is no tile',
    weight: 3,
    cases: [
      click(SINGLE, -HAIR, 0.5),
      click(SINGLE, 0.5, -HAIR),
      click(WIDE, 20, 20),
      click(WIDE, 20, 28),
      click(WIDE, 41, 8),
      click(WIDE, -14, 8),
      click(WIDE, 5, -16),
      click(TALL, 14, -45),
      click(TALL, -25, 43),
      click(TALL, -10 - HAIR, -45),
      click(TALL, -25, 4 - HAIR),
      click(LARGE, 724, 460),
      click(LARGE, 740, 447),
      click(LARGE, 5000, 5000),
    ],
    generated: 14,
  }),
  check({
    id: 'any-face',
    rule: '2.4',
    fn: 'flip',
    title: 'flips a tile of any face, in each state',
    weight: 3,
    cases: [0, 7, 120].flatMap((face) => STATES.map((state) => ({ args: [{ face, state }] }))),
    generated: 6,
  }),
  check({
    id: 'one-tile-of-any-board',
    rule: '2.5',
    fn: 'flipAt',
    title: 'flips one tile of a board of any size',
    weight: 4,
    cases: [
      { args: [tiles('4'), { row: 0, col: 0 }] },
      { args: [tiles('_4'), { row: 0, col: 0 }] },
      { args: [tiles('#1 / #1 / #1'), { row: 2, col: 0 }] },
      { args: [tiles('1 1 1 / 1 1 1 / 1 1 1'), { row: 1, col: 1 }] },
      { args: [tiles('#0 #1 #2 / #3 #4 #5 / #6 #7 #8'), { row: 0, col: 2 }] },
      { args: [mixedTiles(2, 13), { row: 1, col: 12 }] },
      // Numbering the cells as if rows were 8, 10 or 16 long gives this one a double in row 0.
      { args: [tiles(`${'#1 '.repeat(17)}/${' #2'.repeat(17)}`), { row: 1, col: 0 }] },
      { args: [mixedTiles(13, 12), { row: 11, col: 1 }] },
      { args: [mixedTiles(34, 1), { row: 33, col: 0 }] },
    ],
    generated: 24,
  }),
];
