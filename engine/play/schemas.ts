// What the games need a value to look like before they draw it. Whether it is right is for the checks to say.
import * as z from 'zod/mini';
import { ELEMENT_COLORS, PIECE_COLORS } from '../src/constants.ts';
import { MAX_TEXT_SIDE } from '../src/text.ts';

export const number = z.number('a number');
export const whole = z.int('a whole number');
export const boolean = z.boolean('true or false');

export function below(limit: number): z.ZodMiniType<number> {
  const wanted = `a whole number from 0 to ${limit - 1}`;
  return z.int(wanted).check(z.gte(0, wanted), z.lt(limit, wanted));
}

export function oneOf<const T extends string>(...names: T[]): z.ZodMiniType<T> {
  return z.literal(names, `one of ${names.map((name) => `"${name}"`).join(', ')}`);
}

export function listOf<T>(item: z.ZodMiniType<T>, most = MAX_TEXT_SIDE ** 2): z.ZodMiniType<T[]> {
  // The length comes first, so that a runaway array is refused before its items are read.
  const isShort = (value: unknown): boolean => !Array.isArray(value) || value.length <= most;
  return z.pipe(z.custom(isShort, `an array of at most ${most} items`), z.array(item, 'an array'));
}

function boardOf<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[][]> {
  return listOf(listOf(item, MAX_TEXT_SIDE), MAX_TEXT_SIDE).check(
    z.refine((rows) => rows[0]?.length > 0, 'a board with at least one cell'),
    z.refine(
      (rows) => rows.every((row) => row.length === rows[0].length),
      'a board whose rows are equally long',
    ),
  );
}

const size = number.check(z.gt(0, 'a number above 0'));
const element = below(ELEMENT_COLORS);

export const cell = z.object({ row: whole, col: whole }, 'a cell');
export const cellOrNull = z.nullable(z.object(cell.shape, 'a cell or null'));
export const rect = z.object({ x: number, y: number, width: size, height: size }, 'a rectangle');

export const tiles = boardOf(z.object({ face: whole, state: oneOf('up', 'down', 'empty') }, 'a tile'));
export const memory = z.object({ tiles, first: cellOrNull, moves: number }, 'a game of Memory');
export const timedMemory = z.object({ memory, limit: size, counter: number }, 'a timed game of Memory');
export const matchTiles = z.object(
  {
    tiles,
    phase: oneOf('preview', 'picking', 'missed', 'won'),
    picked: listOf(cell),
    waitMs: number,
    moves: number,
  },
  'a game of Match the Tiles',
);

export const pieces = boardOf(below(PIECE_COLORS));
export const marks = boardOf(boolean);
export const run = z.object({ start: cell, direction: oneOf('row', 'column'), length: whole }, 'a run');
export const table = z.object({ pieces, selected: cellOrNull }, 'a table');
export const shiny = z.object(
  { ...table.shape, selectionTable: marks, score: number },
  'a game of Shiny Buttons',
);

export const field = boardOf(z.nullable(element));
export const pair = z.object(
  {
    pivot: cell,
    side: oneOf('up', 'right', 'down', 'left'),
    colors: z.tuple([element, element], 'two colours'),
  },
  'a pair or null',
);
