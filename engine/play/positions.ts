// A game can start from the arguments of a failing check.
import * as z from 'zod/mini';
import { START_LIMIT } from '../src/constants.ts';
import type { GameId } from '../src/games/index.ts';
import type { TetrisPosition } from '../src/games/tetris-pairs.ts';
import { ALL_TETRIS_SHAPES, TETRIS_SHAPES } from '../src/shapes.ts';
import type { Board, Cell, Memory, Tile, TimedMemory } from '../src/types.ts';
import * as is from './schemas.ts';

/** A call's arguments, by parameter name. */
export type Args = Readonly<Record<string, unknown>>;

export function cellsWhere(tiles: Board<Tile>, test: (tile: Tile) => boolean): Cell[] {
  return tiles.flatMap((line, row) => line.flatMap((tile, col) => (test(tile) ? [{ row, col }] : [])));
}

function timed(memory: Memory): TimedMemory {
  return { memory, limit: START_LIMIT, counter: START_LIMIT };
}

export function memoryOf(tiles: Board<Tile>): TimedMemory {
  const up = cellsWhere(tiles, (tile) => tile.state === 'up');
  return timed({ tiles, first: up.length === 1 ? up[0] : null, moves: 0 });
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
