import type { Board, Color, Tile } from './types.ts';

/** How one kind of cell is written as text, and read back. */
export type Notation<T> = {
  /** Explains the symbols to a reader. */
  readonly legend: string;
  /** Finds the cells in one row of text. */
  readonly token: RegExp;
  /** Gives `undefined` for a value of another kind. */
  readonly write: (value: unknown) => string | undefined;
  /** Gives `undefined` for a token that means nothing. */
  readonly read: (token: string) => T | undefined;
};

/** The most rows, and the most columns, that `readBoard` accepts. */
export const MAX_TEXT_SIDE = 64;

function letters<T>(legend: string, symbols: string, values: readonly T[]): Notation<T> {
  return {
    legend,
    token: /\S/gu,
    write: (value) => symbols[values.indexOf(value as T)],
    read: (token) => values[symbols.toLowerCase().indexOf(token.toLowerCase())],
  };
}

/** Shiny Buttons' pieces: `RRG/BLD`. */
export const PIECES: Notation<Color> = letters(
  'R O Y G B L D are the colours 0 to 6',
  'ROYGBLD',
  [0, 1, 2, 3, 4, 5, 6],
);

/** Tetris Pairs' field: `..G/RRY`. */
export const ELEMENTS: Notation<Color | null> = letters(
  'R O Y G are the colours 0 to 3, and . is null',
  'ROYG.',
  [0, 1, 2, 3, null],
);

/** A selection table: `xxx/...`. */
export const MARKS: Notation<boolean> = letters('x is true, and . is false', 'x.', [true, false]);

const TILE_PREFIXES = { down: '#', up: '', empty: '_' } as const;

/** Tiles: `#0 1 / _2 _2`. */
export const TILES: Notation<Tile> = {
  legend: '#3 is face 3 down, 3 is up, and _3 is empty',
  token: /\S+/gu,
  write: (value) => {
    const { face, state, ...rest } = Object(value) as Tile;
    const isTile = typeof face === 'number' && Object.hasOwn(TILE_PREFIXES, state);
    return isTile && Object.keys(rest).length === 0 ? `${TILE_PREFIXES[state]}${face}` : undefined;
  },
  read: (token) => {
    const match = /^([#_]?)(\d{1,4})$/.exec(token);
    if (match === null) return undefined;
    return { face: Number(match[2]), state: match[1] === '#' ? 'down' : match[1] === '_' ? 'empty' : 'up' };
  },
};

/**
 * Reads a board such as `RRG/BBY`. A slash or a line break starts a new row.
 * Throws a `SyntaxError` that says what to change if the text is not a board.
 */
export function readBoard<T>(text: string, notation: Notation<T>): Board<T> {
  const rows = text.split(/[/\r\n]/).flatMap((line) => {
    const tokens = line.match(notation.token);
    return tokens === null ? [] : [tokens];
  });
  if (rows.length === 0) throw new SyntaxError(`The board is empty. Type its rows: ${notation.legend}.`);
  if (rows.length > MAX_TEXT_SIDE || rows[0].length > MAX_TEXT_SIDE) {
    throw new SyntaxError(`The board is too large. Use at most ${MAX_TEXT_SIDE} rows and columns.`);
  }
  return rows.map((tokens, row) => {
    if (tokens.length !== rows[0].length) {
      const counts = `row 0 has ${rows[0].length} and row ${row} has ${tokens.length}`;
      throw new SyntaxError(`Give every row the same number of cells: ${counts}.`);
    }
    return tokens.map((token, col) => {
      const value = notation.read(token);
      if (value !== undefined) return value;
      throw new SyntaxError(`Row ${row}, col ${col} is "${token.slice(0, 20)}", but ${notation.legend}.`);
    });
  });
}

/** Writes a board one row a line, as `readBoard` reads it. Handy with `console.log`. */
export function writeBoard<T>(board: Board<T>, notation: Notation<T>): string {
  return board.map((row) => row.map((cell) => notation.write(cell) ?? '?').join(' ')).join('\n');
}
