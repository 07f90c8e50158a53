import { seededRandom } from '../random.ts';
import type { Point, Random } from '../types.ts';
import type { Rules } from './rules.ts';

export type Move = 'left' | 'right' | 'down' | 'rotate' | 'drop';

/** Something that happens to a game. A game ignores the inputs that mean nothing to it. */
export type Input =
  | { readonly type: 'click'; readonly point: Point }
  | { readonly type: 'swipe'; readonly from: Point; readonly to: Point }
  | { readonly type: 'time'; readonly ms: number }
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'next-round' }
  | { readonly type: 't-shapes'; readonly on: boolean };

/** The names of a game's modules that it may call, such as `['grid', 'flip']`. Each stage adds one. */
export type Modules = readonly string[];

/** How a game begins. The same setup and the same inputs always give the same game. */
export type Setup<Position> = {
  readonly modules: Modules;
  readonly seed: string;
  /** Where to start, in place of a fresh deal. */
  readonly from?: Position;
  /** Tetris Pairs' switch for the four T shapes. */
  readonly hasTShapes?: boolean;
};

/** What every game tells the page, besides what to draw. */
export type View = {
  readonly status: 'playing' | 'won' | 'over';
  /** How long until time alone changes the game, or `null` if only the player can. */
  readonly dueMs: number | null;
};

/** A game without a screen or a clock. The page sends it inputs, and draws its view. */
export type Loop<State, V extends View, Position> = {
  start(rules: Rules, setup: Setup<Position>): State;
  step(rules: Rules, state: State, input: Input): State;
  view(rules: Rules, state: State): V;
};

/** Each deal has a generator of its own, so a state stays plain data and a deal never depends on the clock. */
export function randomFor(seed: string, deal: number): Random {
  return seededRandom(`${seed}/${deal}`);
}
