import type { Layout } from './types.ts';

// SETTINGS
// An instructor may set each of these to a whole number in its range. The lessons, checks, games and labs follow.

/** Memory's board. Each side is from 2 to 6. It needs an even number of cells, and 20 at most. */
export const MEMORY_ROWS = 4;
export const MEMORY_COLS = 4;
/** The clock of Memory's first round, in ticks: from 20 to 90, and above `MIN_LIMIT + LIMIT_STEP`. */
export const START_LIMIT = 30;
/** How much shorter the clock gets after a win: from 2 to 10. */
export const LIMIT_STEP = 5;
/** The clock never starts below this: from 5 to 15. */
export const MIN_LIMIT = 10;

/** The board of Match the Tiles. Each side is from 2 to 6. It needs an even number of cells, and 20 at most. */
export const MATCH_ROWS = 5;
export const MATCH_COLS = 4;
/** How long a new game shows every tile: from 1500 to 6000. */
export const PREVIEW_MS = 3000;
/** How long two different faces stay up: from 400 to 1500. */
export const MISS_MS = 800;

/** The board of Shiny Buttons. Each side is from 5 to 12. */
export const SHINY_ROWS = 8;
export const SHINY_COLS = 8;
/** What the shortest run is worth: from 1 to 1000. */
export const RUN_POINTS = 30;
/** The time from one cascade to the next: from 350 to 1500. */
export const CASCADE_MS = 500;

/** The height of the field in Tetris Pairs: from 10 to 20. */
export const FIELD_ROWS = 14;
/** Its width: from 4 to 10. */
export const FIELD_COLS = 6;
/** How long a pair takes to fall one row: from 250 to 1000. The given game starts slower, and speeds up. */
export const FALL_MS = 500;
/** What each removed shape is worth: from 1 to 1000. The given game pays more for a chain. */
export const SHAPE_POINTS = 100;

// NOT SETTINGS
// These cannot simply be changed. Each comment says what would have to be rewritten.

/** The length of the shortest run. The rules, boards and pictures of stages 08 to 10 are made for it. */
export const MIN_RUN = 3;
/** One tick of Memory's clock. Stage 05, lab 1 and the game all call it a second. */
export const TICK_MS = 1000;

/** A piece is a number from 0 to `PIECE_COLORS - 1`. Each has a name, a letter and a picture, which the checks use. */
export const PIECE_COLORS = 7;
export const COLOR_NAMES = ['red', 'orange', 'yellow', 'green', 'blue', 'light grey', 'dark grey'] as const;
/** An element is a number from 0 to `ELEMENT_COLORS - 1`. The checks of stages 11 and 12 use each of them. */
export const ELEMENT_COLORS = 4;

/** Memory's canvas, and the place of its message. Lab 1's lesson and checks count their pixels from these. */
export const MEMORY_SURFACE = { width: 400, height: 300 } as const;
export const MESSAGE_POINT = { x: 200, y: 250 } as const;
/** The tiles share the room above the message, so their size follows the settings. */
export const MEMORY_LAYOUT: Layout = {
  rows: MEMORY_ROWS,
  cols: MEMORY_COLS,
  left: 20,
  top: 20,
  width: Math.floor(320 / MEMORY_COLS) - 5,
  height: Math.floor(180 / MEMORY_ROWS) - 5,
  gap: 5,
};

/** The colour of each face of a tile in the labs. Their checks write a face as one digit, so there are ten. */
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
/** How much smaller than its cell a piece is, on each side. Lab 4's lesson and checks read the pixels there. */
export const PIECE_INSET = 4;
