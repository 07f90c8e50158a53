import type { Layout } from './types.ts';

// Memory

export const MEMORY_SURFACE = { width: 400, height: 300 } as const;
export const MEMORY_LAYOUT: Layout = { rows: 4, cols: 4, left: 20, top: 20, width: 75, height: 40, gap: 5 };
export const MESSAGE_POINT = { x: 200, y: 250 } as const;
/** The clock of the first round, in ticks. */
export const START_LIMIT = 30;
/** How much shorter the clock gets after a win. */
export const LIMIT_STEP = 5;
/** The clock never starts below this. */
export const MIN_LIMIT = 10;
export const TICK_MS = 1000;

// Match the Tiles

export const MATCH_ROWS = 5;
export const MATCH_COLS = 4;
/** How long a new game shows every tile. */
export const PREVIEW_MS = 3000;
/** How long two different faces stay up. */
export const MISS_MS = 800;

// Shiny Buttons

export const SHINY_ROWS = 8;
export const SHINY_COLS = 8;
/** A piece is a number from 0 to `PIECE_COLORS - 1`. */
export const PIECE_COLORS = 7;
export const COLOR_NAMES = ['red', 'orange', 'yellow', 'green', 'blue', 'light grey', 'dark grey'] as const;
/** The length of the shortest run. */
export const MIN_RUN = 3;
/** What the shortest run is worth. */
export const RUN_POINTS = 30;
export const CASCADE_MS = 500;

// Tetris Pairs

export const FIELD_ROWS = 14;
export const FIELD_COLS = 6;
/** An element is a number from 0 to `ELEMENT_COLORS - 1`. */
export const ELEMENT_COLORS = 4;

// The labs

/** The colour of each face of a tile. */
export const FACE_FILLS: readonly string[] = [
  '#ee2b47',
  '#fb8012',
  '#ffd91f',
  '#1fb655',
  '#237ff0',
  '#8a46ec',
  '#f78ac8',
  '#22d3d0',
  '#96592a',
  '#9aa3b2',
];
/** The colour of each piece, in the order of `COLOR_NAMES`. */
export const PIECE_FILLS: readonly string[] = [...FACE_FILLS.slice(0, 5), '#c3c9d4', '#535863'];
export const ELEMENT_FILLS: readonly string[] = PIECE_FILLS.slice(0, ELEMENT_COLORS);
/** What shows around a piece that is selected or marked. */
export const SELECTED_FILL: string = '#2a1f55';
/** How much smaller than its cell a piece is, on each side. */
export const PIECE_INSET = 4;
/** How long a pair takes to fall one row. */
export const FALL_MS = 500;
/** What each removed shape is worth. */
export const SHAPE_POINTS = 100;
