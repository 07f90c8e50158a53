import { declareFor } from '@tilework/autograder/checks';
import { type Board, readBoard, type Tile, TILES } from '@tilework/engine';
import type * as Flip from '@tilework/engine/flip';

const { check } = declareFor<typeof Flip>();

export const notations = [TILES];

export const tiles = (text: string): Board<Tile> => readBoard(text, TILES);

const SPACED = { rows: 2, cols: 3, left: 10, top: 30, width: 50, height: 20, gap: 4 };
const LARGE = { rows: 4, cols: 4, left: 20, top: 20, width: 75, height: 40, gap: 5 };
const TOUCHING = { rows: 2, cols: 2, left: 0, top: 0, width: 10, height: 10, gap: 0 };
const OFF_SCREEN = { ...TOUCHING, left: -20, top: -10 };

export const checks = [
  check({
    id: 'inside-a-tile',
    rule: '2.1',
    fn: 'cellAt',
    title: 'finds the tile that holds the point',
    cases: [
      { args: [SPACED, { x: 30, y: 40 }], expected: { row: 0, col: 0 } },
      { args: [SPACED, { x: 90, y: 40 }], expected: { row: 0, col: 1 } },
      { args: [SPACED, { x: 30, y: 60 }], expected: { row: 1, col: 0 } },
      { args: [SPACED, { x: 167.5, y: 73.75 }], expected: { row: 1, col: 2 } },
      { args: [OFF_SCREEN, { x: -5, y: -5 }], expected: { row: 0, col: 1 } },
    ],
    generated: 10,
  }),
  check({
    id: 'edges',
    rule: '2.2',
    fn: 'cellAt',
    title: 'counts the left and top edges, and not the right and bottom ones',
    cases: [
      { args: [SPACED, { x: 10, y: 40 }], expected: { row: 0, col: 0 } },
      { args: [SPACED, { x: 30, y: 30 }], expected: { row: 0, col: 0 } },
      { args: [SPACED, { x: 60, y: 40 }], expected: null },
      { args: [SPACED, { x: 30, y: 50 }], expected: null },
      { args: [TOUCHING, { x: 10, y: 10 }], expected: { row: 1, col: 1 } },
    ],
    generated: 10,
  }),
  check({
    id: 'between-and-around',
    rule: '2.3',
    fn: 'cellAt',
    title: 'gives null in a gap, in the margin and past the last tile',
    cases: [
      { args: [LARGE, { x: 97, y: 30 }], expected: null },
      { args: [LARGE, { x: 30, y: 62 }], expected: null },
      { args: [LARGE, { x: 10, y: 30 }], expected: null },
      { args: [LARGE, { x: 30, y: 10 }], expected: null },
      { args: [LARGE, { x: 350, y: 30 }], expected: null },
      { args: [LARGE, { x: 30, y: 210 }], expected: null },
      { args: [LARGE, { x: 300, y: 180 }], expected: { row: 3, col: 3 } },
    ],
    generated: 10,
  }),
  check({
    id: 'three-states',
    rule: '2.4',
    fn: 'flip',
    title: 'turns a tile over, and leaves an empty one alone',
    cases: [
      { args: [{ face: 1, state: 'down' }], expected: { face: 1, state: 'up' } },
      { args: [{ face: 2, state: 'up' }], expected: { face: 2, state: 'down' } },
      { args: [{ face: 3, state: 'empty' }], expected: { face: 3, state: 'empty' } },
    ],
    generated: 10,
  }),
  check({
    id: 'one-tile',
    rule: '2.5',
    fn: 'flipAt',
    title: 'flips the tile at the cell, and no other',
    cases: [
      { args: [tiles('#0'), { row: 0, col: 0 }], expected: tiles('0') },
      { args: [tiles('#0 #0'), { row: 0, col: 1 }], expected: tiles('#0 0') },
      { args: [tiles('#0 #1 / 2 3'), { row: 1, col: 0 }], expected: tiles('#0 #1 / #2 3') },
      { args: [tiles('#0 _1 / #0 _1'), { row: 1, col: 1 }], expected: tiles('#0 _1 / #0 _1') },
      { args: [tiles('#0 1 #2 / #2 #0 #1'), { row: 1, col: 2 }], expected: tiles('#0 1 #2 / #2 #0 1') },
    ],
    generated: 10,
  }),
];
