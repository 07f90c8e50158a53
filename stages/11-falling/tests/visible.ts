import { declareFor, type Expected, oneOf, RANDOM, type Tally } from '@tilework/autograder/checks';
import { ELEMENTS, type Field, type Pair, readBoard } from '@tilework/engine';
import type * as Falling from '@tilework/engine/falling';

const { check } = declareFor<typeof Falling>();

export const notations = [ELEMENTS];

export const field = (text: string): Field => readBoard(text, ELEMENTS);

/** Unless it says otherwise, the pivot is Y and the partner is G. */
export function pair(row: number, col: number, side: Pair['side'], colors: Pair['colors'] = [2, 3]): Pair {
  return { pivot: { row, col }, side, colors };
}

/** A new pair in this column, of any two colours. */
export function anyNewPair(col: number): Expected<Pair> {
  const anyColor = oneOf([0, 1, 2, 3]);
  return { pivot: { row: 1, col }, side: 'up', colors: [anyColor, anyColor] };
}

export const BOTH_COLORS: Tally<Pair | null> = {
  what: 'the two colours',
  outcomes: 16,
  of: (spawned) => (spawned === null ? [] : [spawned.colors.join(' and ')]),
};

const OPEN = field('.../.../...');
const SMALL = field('../..');

export const checks = [
  check({
    id: 'top-middle',
    rule: '11.2',
    fn: 'spawnPair',
    title: 'starts at the top, in the middle column or just left of the middle',
    cases: [
      { args: [OPEN, RANDOM], expected: anyNewPair(1) },
      { args: [field('..../....'), RANDOM], expected: anyNewPair(1) },
      { args: [field('...../.....'), RANDOM], expected: anyNewPair(2) },
    ],
  }),
  check({
    id: 'two-colours',
    rule: '11.2',
    fn: 'spawnPair',
    title: 'draws each colour on its own',
    cases: [
      {
        args: [field('./.'), RANDOM],
        expected: anyNewPair(0),
        fair: { samples: 160, tallies: [BOTH_COLORS] },
      },
    ],
  }),
  check({
    id: 'no-room',
    rule: '11.2',
    fn: 'spawnPair',
    title: 'gives null only when the new pair does not fit',
    cases: [
      { args: [field('././G'), RANDOM], expected: anyNewPair(0) },
      { args: [field('G/G'), RANDOM], expected: null },
      { args: [field('./G'), RANDOM], expected: null },
      { args: [field('./R'), RANDOM], expected: null },
    ],
  }),
  check({
    id: 'one-step',
    rule: '11.3',
    fn: 'movePair',
    title: 'moves one cell, but not off the field',
    cases: [
      { args: [SMALL, pair(1, 1, 'up'), 'left'], expected: pair(1, 0, 'up') },
      { args: [SMALL, pair(1, 0, 'up'), 'right'], expected: pair(1, 1, 'up') },
      { args: [SMALL, pair(0, 0, 'right'), 'down'], expected: pair(1, 0, 'right') },
      { args: [SMALL, pair(1, 0, 'up'), 'left'], expected: null },
      { args: [SMALL, pair(1, 0, 'up'), 'down'], expected: null },
      { args: [SMALL, pair(0, 0, 'right'), 'right'], expected: null },
      { args: [SMALL, pair(0, 0, 'down'), 'down'], expected: null },
    ],
    generated: 24,
  }),
  check({
    id: 'both-cells-free',
    rule: '11.1',
    fn: 'movePair',
    title: 'stops when the pivot or the partner would hit an element',
    cases: [
      { args: [field('../O.'), pair(0, 0, 'right'), 'down'], expected: null },
      { args: [field('../.O'), pair(0, 0, 'right'), 'down'], expected: null },
      { args: [field('../R.'), pair(1, 1, 'up'), 'left'], expected: null },
      { args: [field('../../O.'), pair(1, 1, 'up'), 'left'], expected: pair(1, 0, 'up') },
    ],
    generated: 24,
  }),
  check({
    id: 'clockwise',
    rule: '11.4',
    fn: 'rotatePair',
    title: 'turns the partner clockwise, but not off the field',
    cases: [
      { args: [OPEN, pair(1, 1, 'up')], expected: pair(1, 1, 'right') },
      { args: [OPEN, pair(1, 1, 'right')], expected: pair(1, 1, 'down') },
      { args: [OPEN, pair(1, 1, 'down')], expected: pair(1, 1, 'left') },
      { args: [OPEN, pair(1, 1, 'left')], expected: pair(1, 1, 'up') },
      { args: [OPEN, pair(1, 2, 'up')], expected: null },
      { args: [OPEN, pair(2, 1, 'right')], expected: null },
    ],
    generated: 24,
  }),
  check({
    id: 'beside-a-stack',
    rule: '11.1',
    fn: 'rotatePair',
    title: 'does not turn the partner into an element',
    cases: [
      { args: [field('../.O'), pair(1, 0, 'up')], expected: null },
      { args: [field('../R.'), pair(0, 0, 'right')], expected: null },
      { args: [field('../.O'), pair(0, 0, 'right')], expected: pair(0, 0, 'down') },
    ],
    generated: 24,
  }),
  check({
    id: 'upright',
    rule: '11.5',
    fn: 'landPair',
    title: 'lands an upright pair in its own order',
    cases: [
      { args: [field('./.'), pair(1, 0, 'up')], expected: field('G/Y') },
      { args: [field('./.'), pair(0, 0, 'down')], expected: field('Y/G') },
      { args: [field('././././R'), pair(1, 0, 'up')], expected: field('././G/Y/R') },
    ],
    generated: 24,
  }),
  check({
    id: 'flat',
    rule: '11.5',
    fn: 'landPair',
    title: 'lands a flat pair, and splits it across a step',
    cases: [
      { args: [SMALL, pair(0, 0, 'right')], expected: field('../YG') },
      { args: [SMALL, pair(1, 1, 'left')], expected: field('../GY') },
      { args: [field('../O.'), pair(0, 0, 'right')], expected: field('Y./OG') },
      { args: [field('.../.../..O/R.O'), pair(0, 1, 'right')], expected: field('.../..G/..O/RYO') },
    ],
  }),
];
