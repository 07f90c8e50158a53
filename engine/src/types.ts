/** A grid of anything. Read it as `board[row][col]`; row 0 is the top. */
export type Board<T> = readonly (readonly T[])[];

/** A place on a board. */
export type Cell = { readonly row: number; readonly col: number };

/** A place on the screen. x grows to the right, and y grows downwards. */
export type Point = { readonly x: number; readonly y: number };

/** An area of the screen, with its top-left corner at (x, y). */
export type Rect = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};

/** Where a board is drawn: tiles of `width` by `height`, `gap` apart, starting at `left`, `top`. */
export type Layout = {
  readonly rows: number;
  readonly cols: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
};

/** A tile with a face on one side. An `empty` tile has left the game. */
export type Tile = { readonly face: number; readonly state: 'up' | 'down' | 'empty' };

/** Gives a whole number from 0 to n - 1, each equally likely. n is 1 to 2 ** 32. */
export type Random = (n: number) => number;

/** Stage 04: a game of Memory. `first` is the tile that waits for its partner. */
export type Memory = { readonly tiles: Board<Tile>; readonly first: Cell | null; readonly moves: number };

/** Stage 05: Memory against the clock. `limit` is `MIN_LIMIT` or more, and `counter` is 0 to `limit`. */
export type TimedMemory = { readonly memory: Memory; readonly limit: number; readonly counter: number };

/** Stage 06: a game of Match the Tiles. */
export type MatchTiles = {
  readonly tiles: Board<Tile>;
  readonly phase: 'preview' | 'picking' | 'missed' | 'won';
  readonly picked: readonly Cell[];
  readonly waitMs: number;
  readonly moves: number;
};

/** Stage 07: 0 to 6 for a piece in Shiny Buttons, and 0 to 3 for an element in Tetris Pairs. */
export type Color = number;

/** Stage 07: the pieces, and the one that waits for a neighbour to swap with. */
export type Table = { readonly pieces: Board<Color>; readonly selected: Cell | null };

/** Stage 08: three or more equal pieces in a line. `start` is its leftmost or topmost cell. */
export type Run = { readonly start: Cell; readonly direction: 'row' | 'column'; readonly length: number };

/** Stage 10: a game of Shiny Buttons. */
export type Shiny = Table & { readonly selectionTable: Board<boolean>; readonly score: number };

/** Stage 11: the elements that have landed. It is settled: no element has a gap below it. */
export type Field = Board<Color | null>;

/** Stage 11: a falling pivot, in `colors[0]`, with a partner on one side of it, in `colors[1]`. */
export type Pair = {
  readonly pivot: Cell;
  readonly side: 'up' | 'right' | 'down' | 'left';
  readonly colors: readonly [Color, Color];
};

/** Stage 12: four offsets from an anchor: (0, 0) first, then from the top row down. */
export type Shape = readonly Cell[];

/** Stage 12: the index of a shape that matched, and where. */
export type Match = { readonly shape: number; readonly anchor: Cell };
