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
