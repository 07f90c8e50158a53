import { declareFor, oneOf, RANDOM } from '@tilework/autograder/checks';
import {
  LIMIT_STEP,
  type Memory,
  MIN_LIMIT,
  readBoard,
  START_LIMIT,
  TILES,
  type TimedMemory,
  writeBoard,
} from '@tilework/engine';
import type * as Timer from '@tilework/engine/timer';

const { check } = declareFor<typeof Timer>();

export const notations = [TILES];

export const FRESH: Memory = { tiles: readBoard('#0 #0', TILES), first: null, moves: 0 };
export const PICKED: Memory = { tiles: readBoard('0 #0', TILES), first: { row: 0, col: 0 }, moves: 0 };
export const CLEARED: Memory = { tiles: readBoard('_0 _0', TILES), first: null, moves: 1 };
const HALF_DONE: Memory = { tiles: readBoard('_0 #1 _0 #1', TILES), first: null, moves: 3 };
const ANY_TILE = { face: oneOf([0, 1]), state: 'down' } as const;

// The limits of the first round, of the second, and of a late one.
const FULL = START_LIMIT;
const SECOND = START_LIMIT - LIMIT_STEP;
const LOW = MIN_LIMIT + 2 * LIMIT_STEP;

export function timed(memory: Memory, counter: number, limit: number): TimedMemory {
  return { memory, limit, counter };
}

export const checks = [
  check({
    id: 'three-statuses',
    rule: '5.1',
    fn: 'statusOf',
    title: 'tells playing, won and over apart',
    cases: [
      { args: [timed(FRESH, FULL, FULL)], expected: 'playing' },
      { args: [timed(PICKED, 1, FULL)], expected: 'playing' },
      { args: [timed(PICKED, 0, FULL)], expected: 'over' },
      { args: [timed(CLEARED, 12, FULL)], expected: 'won' },
      { args: [timed(CLEARED, 0, FULL)], expected: 'won' },
    ],
    generated: 10,
  }),
  check({
    id: 'counts-down',
    rule: '5.2',
    fn: 'tick',
    title: 'counts down while playing, and then stands still',
    cases: [
      { args: [timed(FRESH, FULL, FULL)], expected: timed(FRESH, FULL - 1, FULL) },
      { args: [timed(PICKED, 1, FULL)], expected: timed(PICKED, 0, FULL) },
      { args: [timed(FRESH, 0, FULL)], expected: timed(FRESH, 0, FULL) },
      { args: [timed(CLEARED, 12, FULL)], expected: timed(CLEARED, 12, FULL) },
    ],
    generated: 10,
  }),
  check({
    id: 'picks-in-time',
    rule: '5.3',
    fn: 'timedPick',
    title: 'picks while playing, and not after time is up',
    cases: [
      { args: [timed(FRESH, FULL, FULL), { row: 0, col: 0 }], expected: timed(PICKED, FULL, FULL) },
      { args: [timed(PICKED, 1, FULL), { row: 0, col: 1 }], expected: timed(CLEARED, 1, FULL) },
      { args: [timed(PICKED, 0, FULL), { row: 0, col: 1 }], expected: timed(PICKED, 0, FULL) },
    ],
    generated: 10,
  }),
  check({
    id: 'four-messages',
    rule: '5.4',
    fn: 'message',
    title: 'gives each of the four messages',
    cases: [
      { args: [timed(FRESH, FULL, FULL)], expected: 'Click on Tile' },
      { args: [timed(FRESH, FULL - 1, FULL)], expected: `Counter: ${FULL - 1}` },
      { args: [timed(FRESH, 0, FULL)], expected: 'Game over' },
      { args: [timed(CLEARED, 12, FULL)], expected: 'You win' },
      { args: [timed(PICKED, SECOND, SECOND)], expected: 'Click on Tile' },
      { args: [timed(FRESH, SECOND, SECOND)], expected: 'Click on Tile' },
      { args: [timed(PICKED, FULL, FULL)], expected: 'Click on Tile' },
    ],
    generated: 10,
  }),
  check({
    id: 'new-game',
    rule: '5.5',
    fn: 'nextRound',
    title: 'starts a new game of the same size',
    ignores: ['limit', 'counter'],
    cases: [
      { args: [timed(PICKED, 0, FULL), RANDOM], expected: timed(FRESH, FULL, FULL) },
      { args: [timed(CLEARED, 7, LOW), RANDOM], expected: timed(FRESH, LOW - LIMIT_STEP, LOW - LIMIT_STEP) },
      {
        args: [timed(HALF_DONE, 0, FULL), RANDOM],
        expected: {
          memory: { tiles: [[ANY_TILE, ANY_TILE, ANY_TILE, ANY_TILE]], first: null, moves: 0 },
          limit: FULL,
          counter: FULL,
        },
        fair: {
          samples: 60,
          tallies: [{ what: 'the deal', outcomes: 6, of: ({ memory }) => [writeBoard(memory.tiles, TILES)] }],
        },
      },
    ],
  }),
  check({
    id: 'new-clock',
    rule: '5.5',
    fn: 'nextRound',
    title: `fills the counter, and takes ${LIMIT_STEP} off the limit after a win, down to ${MIN_LIMIT}`,
    ignores: ['memory'],
    cases: [
      { args: [timed(FRESH, 0, FULL), RANDOM], expected: timed(FRESH, FULL, FULL) },
      { args: [timed(FRESH, 7, LOW), RANDOM], expected: timed(FRESH, LOW, LOW) },
      { args: [timed(CLEARED, 12, FULL), RANDOM], expected: timed(FRESH, SECOND, SECOND) },
      { args: [timed(CLEARED, 0, FULL), RANDOM], expected: timed(FRESH, SECOND, SECOND) },
      { args: [timed(CLEARED, 3, MIN_LIMIT), RANDOM], expected: timed(FRESH, MIN_LIMIT, MIN_LIMIT) },
      {
        args: [timed(CLEARED, 3, MIN_LIMIT + Math.floor(LIMIT_STEP / 2)), RANDOM],
        expected: timed(FRESH, MIN_LIMIT, MIN_LIMIT),
      },
    ],
  }),
];
