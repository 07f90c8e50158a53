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
  /** Says what to type in place of a token that means nothing. */
  readonly fix?: (token: string) => string;
};

/** The most rows, and the most columns, that `readBoard` accepts. */
export const MAX_TEXT_SIDE = 64;

function letters<T>(legend: string, symbols: string, values: readonly T[]): Notation<T> {
  const fix = (token: string): string => {
    const meant = /\d/.test(token) ? symbols[values.indexOf(Number(token) as T)] : undefined;
    if (meant !== undefined) return `Colours are written as letters, so change it to ${meant}`;
    const empty = /[-_]/.test(token) ? symbols[values.indexOf(null as T)] : undefined;
    if (empty !== undefined) return 'An empty cell is written as a dot, so change it to one';
    return `Change it to ${[...symbols.slice(0, -1)].join(', ')} or ${symbols.at(-1)?.replace('.', 'a dot')}`;
  };
  return {
    fix,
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

function fixTile(token: string): string {
  if (/^[#_]$/.test(token)) return `Put a number right after the ${token}, with no space, as in ${token}3`;
  const tiles = /^[#_\d]+$/.test(token) && token.match(/[#_]\d+|\d/g);
  if (tiles && tiles.length > 1) return `Put spaces between the tiles: ${tiles.slice(0, 20).join(' ')}`;
  return 'Change it to a number from 0 to 9999, with # in front for a tile that is down';
}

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
  fix: fixTile,
};

/** The fix for a token that cannot be read. Habits from other ways to write a board come first. */
function fixFor(token: string, notation: Notation<unknown>): string {
  if (/[[\]"'`]/.test(token)) return 'Remove the brackets and quotes, and start each row on a new line';
  if (/[\\|;]/.test(token)) return 'To start a new row, use / or a new line';
  if (token.includes(',')) return 'Use spaces in place of the commas';
  return notation.fix?.(token) ?? `Change it to a cell of this board: ${notation.legend}`;
}

function refuseUnevenRows(board: Board<unknown>): void {
  const row = board.findIndex((cells) => cells.length !== board[0].length);
  if (row < 0) return;
  const [short, long] = board[row].length < board[0].length ? [row, 0] : [0, row];
  const missing = board[long].length - board[short].length;
  throw new SyntaxError(
    `Every row needs the same number of cells, but row 0 has ${board[0].length} and row ${row} has ` +
      `${board[row].length}. Add ${missing} to row ${short}, or remove ${missing} from row ${long}.`,
  );
}

/**
 * Reads a board such as `RRG/BBY`. A slash or a line break starts a new row.
 * Throws a `SyntaxError` that says what to change if the text is not a board.
 */
export function readBoard<T>(text: string, notation: Notation<T>): Board<T> {
  const rows = text.split(/[/\r\n]/).flatMap((line) => {
    const tokens = line.match(notation.token);
    return tokens === null ? [] : [tokens];
  });
  if (rows.length === 0)
    throw new SyntaxError('The board is empty. Type its cells, with / or a new line between the rows.');
  if (rows.length > MAX_TEXT_SIDE || rows[0].length > MAX_TEXT_SIDE) {
    throw new SyntaxError(`The board is too large. Use at most ${MAX_TEXT_SIDE} rows and columns.`);
  }
  // Cells come before rows, because a stray comma also makes its row too long.
  const board = rows.map((tokens, row) =>
    tokens.map((token, col) => {
      const value = notation.read(token);
      if (value !== undefined) return value;
      const cause = `Row ${row}, col ${col} is "${token.slice(0, 20)}", which is not a cell`;
      throw new SyntaxError(`${cause}. ${fixFor(token, notation)}.`);
    }),
  );
  refuseUnevenRows(board);
  return board;
}

/** Writes a board one row a line, as `readBoard` reads it. Handy with `console.log`. */
export function writeBoard<T>(board: Board<T>, notation: Notation<T>): string {
  return board.map((row) => row.map((cell) => notation.write(cell) ?? '?').join(' ')).join('\n');
}
