// A game can start from a board that is typed as text, or from the arguments of a failing check.
import * as z from 'zod/mini';
import { PREVIEW_MS, START_LIMIT } from '../src/constants.ts';
import type { GameId } from '../src/games/index.ts';
import type { TetrisPosition } from '../src/games/tetris-pairs.ts';
import { ALL_TETRIS_SHAPES, TETRIS_SHAPES } from '../src/shapes.ts';
import { ELEMENTS, PIECES, readBoard, TILES } from '../src/text.ts';
import type { Board, Cell, Field, MatchTiles, Memory, Tile, TimedMemory } from '../src/types.ts';
import * as is from './schemas.ts';

/** A call's arguments, by parameter name. */
export type Args = Readonly<Record<string, unknown>>;

function cellsWhere(tiles: Board<Tile>, test: (tile: Tile) => boolean): Cell[] {
  return tiles.flatMap((line, row) => line.flatMap((tile, col) => (test(tile) ? [{ row, col }] : [])));
}

function isAllUp(tiles: Board<Tile>): boolean {
  return tiles.flat().every((tile) => tile.state === 'up');
}

function timed(memory: Memory): TimedMemory {
  return { memory, limit: START_LIMIT, counter: START_LIMIT };
}

function memoryOf(tiles: Board<Tile>): TimedMemory {
  const up = cellsWhere(tiles, (tile) => tile.state === 'up');
  return timed({ tiles, first: up.length === 1 ? up[0] : null, moves: 0 });
}

function readPairs(text: string): Board<Tile> {
  const tiles = readBoard(text, TILES);
  if (tiles.flat().length % 2 === 0) return tiles;
  throw new SyntaxError('Tiles come in pairs. Give the board an even number of them, with spaces between.');
}

/** Bare faces, such as `0 1 / 1 0`, are a fresh deal. */
function typedMemory(tiles: Board<Tile>): TimedMemory {
  return memoryOf(
    isAllUp(tiles) ? tiles.map((row) => row.map(({ face }) => ({ face, state: 'down' }))) : tiles,
  );
}

function typedMatchTiles(tiles: Board<Tile>): MatchTiles {
  if (isAllUp(tiles)) return { tiles, phase: 'preview', picked: [], waitMs: PREVIEW_MS, moves: 0 };
  const all = tiles.flat();
  if (all.some((tile) => tile.state === 'empty')) {
    throw new SyntaxError('Match the Tiles has no empty tiles. Write a found pair face up, as 3 and not _3.');
  }
  const isWaiting = ({ face, state }: Tile): boolean =>
    state === 'up' && all.some((other) => other.face === face && other.state === 'down');
  const picked = cellsWhere(tiles, isWaiting);
  if (picked.length > 1)
    throw new SyntaxError('Only one tile can be up without its partner. Turn the others down with #.');
  return { tiles, phase: 'picking', picked, waitMs: 0, moves: 0 };
}

function typedField(field: Field): TetrisPosition {
  if (field.length < 2)
    throw new SyntaxError('A new pair needs two rows. Add empty rows on top, written with dots.');
  for (const [row, line] of field.entries()) {
    const col = line.findIndex((color, index) => color !== null && field[row + 1]?.[index] === null);
    if (col >= 0)
      throw new SyntaxError(`Row ${row}, col ${col} has a gap below it. Move it down, or fill the gap.`);
  }
  return { field };
}

const FROM_TEXT: Record<GameId, (text: string) => unknown> = {
  memory: (text) => typedMemory(readPairs(text)),
  'match-tiles': (text) => typedMatchTiles(readPairs(text)),
  'shiny-buttons': (text) => ({ pieces: readBoard(text, PIECES), selected: null }),
  'tetris-pairs': (text) => typedField(readBoard(text, ELEMENTS)),
};

/** Throws a `SyntaxError` that says what to change if the text is no board of this game. */
export function positionFromText(game: GameId, text: string): unknown {
  return FROM_TEXT[game](text);
}

function read<T>(schema: z.ZodMiniType<T>, value: unknown): T | undefined {
  return schema.safeParse(value).data;
}

function tetrisFromArgs(args: Args): TetrisPosition | undefined {
  const field = read(is.field, args.field);
  const shapes = JSON.stringify(read(z.array(z.array(is.cell)), args.shapes ?? TETRIS_SHAPES));
  const hasTShapes = shapes === JSON.stringify(ALL_TETRIS_SHAPES);
  // The game knows only its two lists of shapes.
  const isPlayable = field && field.length >= 2 && (hasTShapes || shapes === JSON.stringify(TETRIS_SHAPES));
  return isPlayable ? { field, pair: read(is.pair, args.pair), hasTShapes } : undefined;
}

const FROM_ARGS: Record<GameId, (args: Args) => unknown> = {
  memory: (args) => {
    const memory = read(is.memory, args.game);
    const tiles = read(is.tiles, args.tiles);
    return read(is.timedMemory, args.game) ?? (memory && timed(memory)) ?? (tiles && memoryOf(tiles));
  },
  'match-tiles': (args) => read(is.matchTiles, args.game),
  'shiny-buttons': (args) => {
    const pieces = read(is.pieces, args.pieces);
    const selectionTable = read(is.marks, args.selectionTable);
    const loose = pieces && { pieces, selected: null, ...(selectionTable && { selectionTable }) };
    return read(is.shiny, args.game) ?? read(is.table, args.table) ?? loose;
  },
  'tetris-pairs': tetrisFromArgs,
};

/** The position that a call was given, or `undefined` if its arguments hold none. */
export function positionFromArgs(game: GameId, args: Args): unknown {
  return FROM_ARGS[game](args);
}

/** Says whether a game can start from the arguments of a failing check. */
export function canShow(game: GameId, args: Args): boolean {
  return positionFromArgs(game, args) !== undefined;
}

/** The cell that a call was about, if any. */
export function cellFromArgs(args: Args): Cell | undefined {
  return read(is.cell, args.cell ?? args.anchor);
}
