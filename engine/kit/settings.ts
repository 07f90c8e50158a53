// The values of engine/src/constants.ts that the course is made for. Its comments give the same ranges.
import { InputError } from '../assembly/input.ts';
import * as constants from '../src/constants.ts';

export const RANGES = {
  MEMORY_ROWS: [2, 6],
  MEMORY_COLS: [2, 6],
  START_LIMIT: [20, 90],
  LIMIT_STEP: [2, 10],
  MIN_LIMIT: [5, 15],
  MATCH_ROWS: [2, 6],
  MATCH_COLS: [2, 6],
  PREVIEW_MS: [1500, 6000],
  MISS_MS: [400, 1500],
  SHINY_ROWS: [5, 12],
  SHINY_COLS: [5, 12],
  RUN_POINTS: [1, 1000],
  CASCADE_MS: [350, 1500],
  FIELD_ROWS: [10, 20],
  FIELD_COLS: [4, 10],
  FALL_MS: [250, 1000],
  SHAPE_POINTS: [1, 1000],
} as const;

const FIXED = {
  MIN_RUN: 3,
  TICK_MS: 1000,
  PIECE_COLORS: 7,
  ELEMENT_COLORS: 4,
  MEMORY_SURFACE: { width: 400, height: 300 },
  MESSAGE_POINT: { x: 200, y: 250 },
  PIECE_INSET: 4,
};

/** The labs have a colour for this many pairs. */
const MOST_PAIRS = 10;

type Values = typeof constants;

function* problemsIn(values: Values): Generator<string> {
  const shown = (name: string): string => JSON.stringify(values[name as keyof Values]);
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = values[name as keyof typeof RANGES];
    if (!Number.isInteger(value) || value < least || value > most)
      yield `${name} is ${shown(name)}. Make it a whole number from ${least} to ${most}.`;
  }
  for (const [name, value] of Object.entries(FIXED)) {
    if (shown(name) !== JSON.stringify(value))
      yield `${name} is ${shown(name)}, but it is not a setting, and its comment says why. Set it back to ${JSON.stringify(value)}.`;
  }
  for (const game of ['MEMORY', 'MATCH'] as const) {
    const cells = values[`${game}_ROWS`] * values[`${game}_COLS`];
    const board = `${game}_ROWS and ${game}_COLS make ${cells} cells`;
    if (cells % 2 === 1) yield `${board}, but tiles come in pairs. Make one of the two even.`;
    if (cells > 2 * MOST_PAIRS)
      yield `${board}, but there are faces for only ${MOST_PAIRS} pairs. Make the board smaller.`;
  }
  const { rows, cols } = values.MEMORY_LAYOUT;
  if (rows !== values.MEMORY_ROWS || cols !== values.MEMORY_COLS)
    yield 'MEMORY_LAYOUT must follow MEMORY_ROWS and MEMORY_COLS. Set it back, and change those two.';
  const lowest = values.MIN_LIMIT + values.LIMIT_STEP;
  if (values.START_LIMIT <= lowest)
    yield `START_LIMIT is ${values.START_LIMIT}. Make it more than MIN_LIMIT + LIMIT_STEP, which is ${lowest}.`;
}

/** Refuses values under which the lessons would be untrue, or right answers would fail. */
export function requireWorkingSettings(values: Values = constants): void {
  const problems = [...problemsIn(values)].map((problem) => `engine/src/constants.ts: ${problem}`);
  if (problems.length === 0) return;
  const advice = 'If you have rewritten the stages for such a value, allow it in engine/kit/settings.ts.';
  throw new InputError([...problems, advice].join('\n'));
}
