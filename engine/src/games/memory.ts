import { MEMORY_LAYOUT, START_LIMIT, TICK_MS } from '../constants.ts';
import type { Board, Cell, Memory, Random, Tile, TimedMemory } from '../types.ts';
import { type Input, type Modules, randomFor, type Setup, type View } from './loop.ts';
import type { Rules } from './rules.ts';
import { clickedCell, fitLayout, place, type Placed } from './surface.ts';

export type MemoryState = {
  readonly modules: Modules;
  readonly seed: string;
  /** Only a win leads to the next round. After a loss, the same round has a new deal. */
  readonly round: number;
  readonly deals: number;
  /** Without `timer` the clock stands still, and without `matching` only the tiles count. */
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

function deal(rules: Rules, modules: Modules, random: Random): Memory {
  const { rows, cols } = MEMORY_LAYOUT;
  if (modules.includes('matching')) return rules.newMemory(rows, cols, random);
  if (modules.includes('pairs')) {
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

export function start(rules: Rules, { modules, seed, from }: Setup<TimedMemory>): MemoryState {
  const game = from ?? {
    memory: deal(rules, modules, randomFor(seed, 1)),
    limit: START_LIMIT,
    counter: START_LIMIT,
  };
  return { modules, seed, round: 1, deals: 1, game, untilTickMs: TICK_MS, clicked: null };
}

function click(rules: Rules, modules: Modules, game: TimedMemory, cell: Cell): TimedMemory {
  if (modules.includes('timer')) return rules.timedPick(game, cell);
  if (modules.includes('matching')) return { ...game, memory: rules.pick(game.memory, cell) };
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
  const isWon = progress(rules, state.modules, state.game).status === 'won';
  const deals = state.deals + 1;
  const random = randomFor(state.seed, deals);
  const fresh = { ...state, round: state.round + (isWon ? 1 : 0), deals, untilTickMs: TICK_MS };
  if (!state.modules.includes('timer'))
    return { ...fresh, game: { ...state.game, memory: deal(rules, state.modules, random) } };
  const game = rules.nextRound(state.game, random);
  return { ...fresh, game };
}

export function step(rules: Rules, before: MemoryState, input: Input): MemoryState {
  const state = { ...before, clicked: null };
  const { modules, game } = state;
  if (input.type === 'next-round') return startNextRound(rules, state);
  if (input.type === 'time' && modules.includes('timer')) return passTime(rules, state, input.ms);
  if (input.type !== 'click' || !modules.includes('flip')) return state;

  const { tiles } = game.memory;
  const cell = clickedCell(rules, fitLayout(MEMORY_LAYOUT, tiles), tiles, input.point);
  return cell === null ? state : { ...state, game: click(rules, modules, game, cell), clicked: cell };
}

function progress(rules: Rules, modules: Modules, game: TimedMemory): Pick<MemoryView, 'status' | 'message'> {
  if (modules.includes('timer')) {
    const status = rules.statusOf(game);
    const message = rules.message(game);
    return { status, message };
  }
  if (modules.includes('matching') && rules.isCleared(game.memory))
    return { status: 'won', message: 'You win' };
  return { status: 'playing', message: modules.includes('flip') ? 'Click on Tile' : 'Your first board' };
}

export function view(rules: Rules, { modules, round, game, untilTickMs, clicked }: MemoryState): MemoryView {
  const { tiles, moves } = game.memory;
  const { status, message } = progress(rules, modules, game);
  return {
    status,
    dueMs: modules.includes('timer') && status === 'playing' ? untilTickMs : null,
    tiles: place(rules, fitLayout(MEMORY_LAYOUT, tiles), tiles),
    message,
    round,
    moves: modules.includes('matching') ? moves : null,
    clock: modules.includes('timer') ? { counter: game.counter, limit: game.limit } : null,
    clicked,
  };
}
