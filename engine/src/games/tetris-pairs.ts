import { FALL_MS, FIELD_COLS, FIELD_ROWS, SHAPE_POINTS } from '../constants.ts';
import { ALL_TETRIS_SHAPES, TETRIS_SHAPES } from '../shapes.ts';
import type { Cell, Field, Match, Pair } from '../types.ts';
import { type Input, type Modules, type Move, randomFor, type Setup, type View } from './loop.ts';
import type { Rules } from './rules.ts';

/** How long a shape flashes before it goes. */
export const FLASH_MS = 600;
const FIRST_FALL_MS = 1.6 * FALL_MS;
const PAIRS_PER_SPEED = 12;

export type TetrisPosition = { readonly field: Field; readonly pair?: Pair; readonly hasTShapes?: boolean };

/** The shapes that one landing removes. They are all known at once, and shown one after another. */
type Chain = { readonly removed: readonly Match[]; readonly shown: number; readonly result: Field };

export type TetrisState = {
  readonly modules: Modules;
  readonly seed: string;
  readonly hasTShapes: boolean;
  readonly field: Field;
  /** A game has a falling pair, or a chain, or it is over. */
  readonly pair: Pair | null;
  readonly chain: Chain | null;
  readonly spawned: number;
  readonly score: number;
  /** How long until the pair falls a row, or the flashing shape goes. */
  readonly waitMs: number;
};

export type TetrisView = View & {
  readonly field: Field;
  readonly pair: Pair | null;
  /** The field as it would be if the pair landed now. */
  readonly landing: Field | null;
  readonly next: Pair | null;
  /** The shape that is about to go. `link` is its place in the chain, from 1. */
  readonly flash: { readonly cells: readonly Cell[]; readonly link: number; readonly points: number } | null;
  readonly spawned: number;
  readonly score: number | null;
  readonly speed: number;
  readonly hasTShapes: boolean;
};

function emptyField(rows: number, cols: number): Field {
  return Array.from({ length: rows }, () => Array<null>(cols).fill(null));
}

function speedOf(spawned: number): number {
  return 1 + Math.floor(spawned / PAIRS_PER_SPEED);
}

function fallMs(spawned: number): number {
  return Math.max(100, Math.round(FIRST_FALL_MS * 0.85 ** (speedOf(spawned) - 1)));
}

function cellsOf({ shape, anchor }: Match): Cell[] {
  return ALL_TETRIS_SHAPES[shape].map(({ row, col }) => ({ row: anchor.row + row, col: anchor.col + col }));
}

/** Brings in the next pair. If it has no room, there is no pair and the game is over. */
function spawn(rules: Rules, state: TetrisState, field: Field): TetrisState {
  const spawned = state.spawned + 1;
  const random = randomFor(state.seed, spawned);
  const pair = rules.spawnPair(field, random);
  return { ...state, field, pair, chain: null, spawned, waitMs: fallMs(spawned) };
}

function findChain(rules: Rules, state: TetrisState, field: Field): TetrisState {
  if (!state.modules.includes('tetris')) return spawn(rules, state, field);
  const shapes = state.hasTShapes ? ALL_TETRIS_SHAPES : TETRIS_SHAPES;
  const { field: result, removed } = rules.removeAllTetris(field, shapes);
  if (removed.length === 0) return spawn(rules, state, result);
  return { ...state, field, pair: null, chain: { removed, shown: 0, result }, waitMs: FLASH_MS };
}

function removeFlashing(rules: Rules, state: TetrisState, chain: Chain): TetrisState {
  const shown = chain.shown + 1;
  // The second shape of a chain is worth twice the first, and so on.
  const score = state.score + SHAPE_POINTS * shown;
  if (shown === chain.removed.length) return spawn(rules, { ...state, score }, chain.result);
  let { field } = state;
  for (const cell of cellsOf(chain.removed[chain.shown])) {
    field = rules.removeElement(field, cell);
  }
  return { ...state, field, score, chain: { ...chain, shown }, waitMs: FLASH_MS };
}

function land(rules: Rules, state: TetrisState, pair: Pair): TetrisState {
  const field = rules.landPair(state.field, pair);
  return findChain(rules, state, field);
}

function fall(rules: Rules, state: TetrisState, pair: Pair): TetrisState {
  const lower = rules.movePair(state.field, pair, 'down');
  if (lower === null) return land(rules, state, pair);
  return { ...state, pair: lower, waitMs: fallMs(state.spawned) };
}

function steer(rules: Rules, state: TetrisState, pair: Pair, move: Move): TetrisState {
  const { field } = state;
  if (move === 'drop') return land(rules, state, pair);
  if (move === 'down') return fall(rules, state, pair);
  if (move === 'rotate') return { ...state, pair: rules.rotatePair(field, pair) ?? pair };
  return { ...state, pair: rules.movePair(field, pair, move) ?? pair };
}

function passTime(rules: Rules, before: TetrisState, ms: number): TetrisState {
  let state = before;
  let left = ms;
  while (left >= state.waitMs) {
    left -= state.waitMs;
    if (state.chain !== null) state = removeFlashing(rules, state, state.chain);
    else if (state.pair !== null) state = fall(rules, state, state.pair);
    else return state;
  }
  return { ...state, waitMs: state.waitMs - left };
}

export function start(rules: Rules, setup: Setup<TetrisPosition>): TetrisState {
  const { modules, seed, from } = setup;
  const { field = emptyField(FIELD_ROWS, FIELD_COLS), pair = null } = from ?? {};
  const hasTShapes = from?.hasTShapes ?? setup.hasTShapes ?? false;
  const state = {
    modules,
    seed,
    hasTShapes,
    field,
    pair,
    chain: null,
    spawned: 0,
    score: 0,
    waitMs: fallMs(0),
  };
  return pair === null ? findChain(rules, state, field) : state;
}

export function step(rules: Rules, state: TetrisState, input: Input): TetrisState {
  if (input.type === 'time') return passTime(rules, state, input.ms);
  if (input.type === 't-shapes') return { ...state, hasTShapes: input.on };
  if (input.type === 'move' && state.pair !== null) return steer(rules, state, state.pair, input.move);
  return state;
}

function flashOf({ removed, shown }: Chain): TetrisView['flash'] {
  return { cells: cellsOf(removed[shown]), link: shown + 1, points: SHAPE_POINTS * (shown + 1) };
}

export function view(rules: Rules, state: TetrisState): TetrisView {
  const { field, pair, chain, spawned } = state;
  const isOver = pair === null && chain === null;
  // The next pair is spawned ahead on an empty field, with the generator that it will have when it comes.
  const next = rules.spawnPair(emptyField(field.length, field[0].length), randomFor(state.seed, spawned + 1));
  return {
    status: isOver ? 'over' : 'playing',
    dueMs: isOver ? null : state.waitMs,
    field,
    pair,
    landing: pair && rules.landPair(field, pair),
    next,
    flash: chain && flashOf(chain),
    spawned,
    score: state.modules.includes('tetris') ? state.score : null,
    speed: speedOf(spawned),
    hasTShapes: state.hasTShapes,
  };
}
