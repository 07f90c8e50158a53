import { CASCADE_MS, SHINY_COLS, SHINY_ROWS } from '../constants.ts';
import type { Board, Cell, Color, Layout, Point, Random, Run, Shiny, Table } from '../types.ts';
import { type Input, type Modules, randomFor, type Setup, type View } from './loop.ts';
import type { Rules } from './rules.ts';
import { clickedCell, fitLayout, place, type Placed, surfaceOf } from './surface.ts';

const LAYOUT: Layout = { rows: SHINY_ROWS, cols: SHINY_COLS, left: 9, top: 9, width: 46, height: 46, gap: 2 };
export const SHINY_SURFACE = surfaceOf(LAYOUT);
/** After a swap that leaves a run, the next cascade waits at least this long, so that the run can be seen. */
export const AFTER_SWAP_MS = 350;

/** A table to start from. Without marks, its runs are marked. */
export type ShinyPosition = Table & Partial<Shiny>;

export type Prize = { readonly run: Run; readonly points: number };

/** What the last input did, so that the page can animate it. */
export type ShinyEvent =
  | { readonly type: 'swapped'; readonly a: Cell; readonly b: Cell }
  | {
      readonly type: 'cleaned';
      readonly marks: Board<boolean>;
      readonly prizes: readonly Prize[];
      readonly link: number;
    };

export type ShinyState = {
  readonly modules: Modules;
  readonly seed: string;
  readonly refills: number;
  /** How many beats in a row have cleaned something. */
  readonly link: number;
  /** Without `scoring` the score stays 0, and without `process-table` nothing is marked. */
  readonly game: Shiny;
  readonly untilCascadeMs: number;
  readonly event: ShinyEvent | null;
};

export type ShinyView = View & {
  readonly pieces: Board<Placed<Color>>;
  readonly selected: Cell | null;
  readonly marks: Board<boolean>;
  readonly runs: readonly Run[];
  readonly score: number | null;
  readonly event: ShinyEvent | null;
};

/** Turns a table into a game. Its runs are marked if the modules include `process-table`. */
function marked(rules: Rules, modules: Modules, { pieces, selected }: Table): Shiny {
  const unmarked = { pieces, selected, selectionTable: pieces.map((row) => row.map(() => false)), score: 0 };
  if (!modules.includes('process-table')) return unmarked;
  const selectionTable = rules.processTable(pieces);
  return { ...unmarked, selectionTable };
}

function deal(rules: Rules, modules: Modules, random: Random): Shiny {
  if (modules.includes('scoring')) return rules.newShiny(SHINY_ROWS, SHINY_COLS, random);
  const pieces = rules.dealPieces(SHINY_ROWS, SHINY_COLS, random);
  return marked(rules, modules, { pieces, selected: null });
}

export function start(rules: Rules, { modules, seed, from }: Setup<ShinyPosition>): ShinyState {
  const game = from ? { ...marked(rules, modules, from), ...from } : deal(rules, modules, randomFor(seed, 0));
  return { modules, seed, refills: 0, link: 0, game, untilCascadeMs: CASCADE_MS, event: null };
}

function pressed(rules: Rules, modules: Modules, game: Shiny, cell: Cell): Shiny {
  if (modules.includes('scoring')) return rules.press(game, cell);
  const table = { pieces: game.pieces, selected: game.selected };
  return marked(rules, modules, rules.select(table, cell));
}

function click(rules: Rules, state: ShinyState, cell: Cell): ShinyState {
  const { selected } = state.game;
  const isSwap = selected !== null && rules.areAdjacent(selected, cell);
  const game = pressed(rules, state.modules, state.game, cell);
  if (!isSwap) return { ...state, game };
  const hasRun = game.selectionTable.flat().includes(true);
  const untilCascadeMs = Math.max(state.untilCascadeMs, hasRun ? AFTER_SWAP_MS : 0);
  return { ...state, game, untilCascadeMs, event: { type: 'swapped', a: selected, b: cell } };
}

function cellUnder(rules: Rules, { pieces }: Shiny, point: Point): Cell | null {
  return clickedCell(rules, fitLayout(LAYOUT, pieces), pieces, point);
}

/** A swipe is a click on each of its ends. A piece that was selected before is clicked first, to let it go. */
function swipe(rules: Rules, before: ShinyState, from: Point, to: Point): ShinyState {
  const [a, b] = [from, to].map((point) => cellUnder(rules, before.game, point));
  if (a === null || b === null) return before;
  let state = before;
  for (const cell of [before.game.selected, a, b]) {
    if (cell !== null) state = click(rules, state, cell);
  }
  return state;
}

function cleaned(rules: Rules, modules: Modules, game: Shiny, random: Random): Shiny {
  if (modules.includes('scoring')) return rules.cascade(game, random);
  const pieces = rules.cleanTable(game.pieces, game.selectionTable, random);
  return marked(rules, modules, { pieces, selected: game.selected });
}

function prizesOn(rules: Rules, pieces: Board<Color>): Prize[] {
  return rules.findRuns(pieces).map((run) => ({ run, points: rules.runScore(run.length) }));
}

/** One cascade. A beat comes every `CASCADE_MS`, whether or not anything is marked. */
function beat(rules: Rules, state: ShinyState): ShinyState {
  const { pieces, selectionTable: marks } = state.game;
  const game = cleaned(rules, state.modules, state.game, randomFor(state.seed, state.refills + 1));
  if (!marks.flat().includes(true)) return { ...state, game, link: 0 };
  const prizes = state.modules.includes('scoring') ? prizesOn(rules, pieces) : [];
  const link = state.link + 1;
  return {
    ...state,
    game,
    refills: state.refills + 1,
    link,
    event: { type: 'cleaned', marks, prizes, link },
  };
}

function passTime(rules: Rules, before: ShinyState, ms: number): ShinyState {
  let state = { ...before, untilCascadeMs: before.untilCascadeMs - ms };
  while (state.untilCascadeMs <= 0) {
    state = { ...beat(rules, state), untilCascadeMs: state.untilCascadeMs + CASCADE_MS };
  }
  return state;
}

export function step(rules: Rules, before: ShinyState, input: Input): ShinyState {
  const state = { ...before, event: null };
  if (input.type === 'time' && state.modules.includes('clean-table')) return passTime(rules, state, input.ms);
  if (input.type === 'swipe') return swipe(rules, state, input.from, input.to);
  if (input.type !== 'click') return state;
  const cell = cellUnder(rules, state.game, input.point);
  return cell === null ? state : click(rules, state, cell);
}

export function view(rules: Rules, { modules, game, untilCascadeMs, event }: ShinyState): ShinyView {
  return {
    status: 'playing',
    dueMs: modules.includes('clean-table') ? untilCascadeMs : null,
    pieces: place(rules, fitLayout(LAYOUT, game.pieces), game.pieces),
    selected: game.selected,
    marks: game.selectionTable,
    runs: modules.includes('process-table') ? rules.findRuns(game.pieces) : [],
    score: modules.includes('scoring') ? rules.getScore(game) : null,
    event,
  };
}
