import * as z from 'zod/mini';
import type { Rules } from '../../src/games/rules.ts';
import { ALL_TETRIS_SHAPES } from '../../src/shapes.ts';
import * as is from '../schemas.ts';

export type RuleName = keyof Rules;

const pairOrNull = z.nullable(is.pair);
const match = z.object({ shape: is.below(ALL_TETRIS_SHAPES.length), anchor: is.cell }, 'a match');

/** What each function must return for a game to go on. */
export const RESULTS: Readonly<Record<RuleName, z.ZodMiniType>> = {
  createBoard: is.tiles,
  contains: is.boolean,
  tileRect: is.rect,
  cellAt: is.cellOrNull,
  flipAt: is.tiles,
  dealPairs: is.tiles,
  newMemory: is.memory,
  pick: is.memory,
  isCleared: is.boolean,
  statusOf: is.oneOf('playing', 'won', 'over'),
  tick: is.timedMemory,
  timedPick: is.timedMemory,
  message: z.string('a string').check(z.maxLength(200, 'a short message')),
  nextRound: is.timedMemory,
  newMatchTiles: is.matchTiles,
  reveal: is.matchTiles,
  elapse: is.matchTiles,
  dealPieces: is.pieces,
  areAdjacent: is.boolean,
  select: is.table,
  findRuns: is.listOf(is.run),
  processTable: is.marks,
  cleanTable: is.pieces,
  runScore: is.number,
  newShiny: is.shiny,
  press: is.shiny,
  cascade: is.shiny,
  getScore: is.number,
  spawnPair: pairOrNull,
  movePair: pairOrNull,
  rotatePair: pairOrNull,
  landPair: is.field,
  removeElement: is.field,
  removeAllTetris: z.object(
    { field: is.field, removed: is.listOf(match) },
    'an object with field and removed',
  ),
};

/** Makes `Rules` whose every function goes through `call`. */
export function rulesThrough(call: (name: RuleName, args: unknown[]) => unknown): Rules {
  const names = Object.keys(RESULTS) as RuleName[];
  return Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => call(name, args)])) as Rules;
}

export function callRule(rules: Rules, name: RuleName, args: readonly unknown[]): unknown {
  return (rules as Record<RuleName, (...args: never) => unknown>)[name](...(args as never));
}
