import { MEMORY_LAYOUT, START_LIMIT, TICK_MS } from '../constants.ts';
import type { Board, Cell, Memory, Random, Tile, TimedMemory } from '../types.ts';
import { type Input, randomFor, type Setup, type View } from './loop.ts';
import type { Rules } from './rules.ts';
import { clickedCell, fitLayout, place, type Placed } from './surface.ts';

export type MemoryState = {
  readonly level: number;
  readonly seed: string;
  readonly round: number;
  /** Below level 5 the clock stands still, and below level 4 only the tiles count. */
  readonly game: TimedMemory;
  readonly untilTickMs: number;
  /** The cell that the last input clicked, if any. */
  readonly clicked: Cell | null;
};

export type MemoryView = View & {
  readonly tiles: Board<Placed<Tile>>;
  readonly message: string;
  readonly round: number;
  readonly moves: number | null;
  readonly clock: { readonly counter: number; readonly limit: number } | null;
  readonly clicked: Cell | null;
};

function deal(rules: Rules, level: number, random: Random): Memory {
  const { rows, cols } = MEMORY_LAYOUT;
  if (level >= 4) return rules.newMemory(rows, cols, random);
  if (level === 3) {
    const tiles = rules.dealPairs(rows, cols, random);
    return { tiles, first: null, moves: 0 };
  }
  // There is no shuffle yet, so each pair lies side by side.
  const items = Array.from({ length: rows * cols }, (_, index): Tile => ({
    face: Math.floor(index / 2),
    state: 'down',
  }));
  const tiles = rules.createBoard(rows, cols, items);
  return { tiles, first: null, moves: 0 };
}

export function start(rules: Rules, { level, seed, from }: Setup<TimedMemory>): MemoryState {
  const game = from ?? {
    memory: deal(rules, level, randomFor(seed, 1)),
    limit: START_LIMIT,
    counter: START_LIMIT,
  };
  return { level, seed, round: 1, game, untilTickMs: TICK_MS, clicked: null };
}

function click(rules: Rules, level: number, game: TimedMemory, cell: Cell): TimedMemory {
  if (level >= 5) return rules.timedPick(game, cell);
  if (level === 4) return { ...game, memory: rules.pick(game.memory, cell) };
  const tiles = rules.flipAt(game.memory.tiles, cell);
  return { ...game, memory: { ...game.memory, tiles } };
}

function passTime(rules: Rules, state: MemoryState, ms: number): MemoryState {
  let { game } = state;
  let untilTickMs = state.untilTickMs - ms;
  while (untilTickMs <= 0) {
    game = rules.tick(game);
    untilTickMs += TICK_MS;
  }
  return { ...state, game, untilTickMs };
}

function startNextRound(rules: Rules, state: MemoryState): MemoryState {
  const round = state.round + 1;
  const random = randomFor(state.seed, round);
  const fresh = { ...state, round, untilTickMs: TICK_MS };
  if (state.level < 5) return { ...fresh, game: { ...state.game, memory: deal(rules, state.level, random) } };
  const game = rules.nextRound(state.game, random);
  return { ...fresh, game };
}

export function step(rules: Rules, before: MemoryState, input: Input): MemoryState {
  const state = { ...before, clicked: null };
  const { level, game } = state;
  if (input.type === 'next-round') return startNextRound(rules, state);
  if (input.type === 'time' && level >= 5) return passTime(rules, state, input.ms);
  if (input.type !== 'click' || level < 2) return state;

  const { tiles } = game.memory;
  const cell = clickedCell(rules, fitLayout(MEMORY_LAYOUT, tiles), tiles, input.point);
  return cell === null ? state : { ...state, game: click(rules, level, game, cell), clicked: cell };
}

function progress(rules: Rules, level: number, game: TimedMemory): Pick<MemoryView, 'status' | 'message'> {
  if (level >= 5) {
    const status = rules.statusOf(game);
    const message = rules.message(game);
    return { status, message };
  }
  if (level === 4 && rules.isCleared(game.memory)) return { status: 'won', message: 'You win' };
  return { status: 'playing', message: level === 1 ? 'Your first board' : 'Click on Tile' };
}

export function view(rules: Rules, { level, round, game, untilTickMs, clicked }: MemoryState): MemoryView {
  const { tiles, moves } = game.memory;
  const { status, message } = progress(rules, level, game);
  return {
    status,
    dueMs: level >= 5 && status === 'playing' ? untilTickMs : null,
    tiles: place(rules, fitLayout(MEMORY_LAYOUT, tiles), tiles),
    message,
    round,
    moves: level >= 4 ? moves : null,
    clock: level >= 5 ? { counter: game.counter, limit: game.limit } : null,
    clicked,
  };
}
