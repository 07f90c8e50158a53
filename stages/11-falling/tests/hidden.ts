import { declareFor, RANDOM, type Tally } from '@tilework/autograder/checks';
import type { Field, Pair } from '@tilework/engine';
import type * as Falling from '@tilework/engine/falling';
import { DIRECTIONS, SIDES } from './inputs.ts';
import { BOTH_COLORS, field, pair } from './visible.ts';

const { check } = declareFor<typeof Falling>();

/** A field of this height, with these rows at its bottom. */
function tall(rows: number, bottom: string): Field {
  const lines = bottom.split('/');
  const air = `${'.'.repeat(lines[0].length)}/`;
  return field(air.repeat(rows - lines.length) + bottom);
}

const empty = (rows: number, cols: number): Field => tall(rows, '.'.repeat(cols));

function everyMove(on: Field, pairs: Pair[]): { args: Parameters<typeof Falling.movePair> }[] {
  return pairs.flatMap((moving) => DIRECTIONS.map((direction) => ({ args: [on, moving, direction] })));
}

function each(on: Field, pairs: Pair[]): { args: [Field, Pair] }[] {
  return pairs.map((one) => ({ args: [on, one] }));
}

const LARGE = empty(17, 9);
const WIDE = empty(2, 33);
const DEEP = empty(33, 2);
const LARGE_STACKS = tall(17, '.......O./R.....GRY');
const EACH_COLOR: Tally<Pair | null> = {
  what: 'the colour of an element',
  outcomes: 4,
  of: (spawned) => spawned?.colors.map((color) => `colour ${color}`) ?? [],
};

export const checks = [
  check({
    id: 'any-width',
    rule: '11.2',
    fn: 'spawnPair',
    title: 'starts in the right column of any field',
    weight: 1,
    cases: [empty(2, 1), empty(5, 2), empty(2, 7), empty(3, 8), empty(14, 6), empty(4, 13), LARGE].map(
      (on) => ({
        args: [on, RANDOM],
      }),
    ),
  }),
  check({
    id: 'fair-colours',
    rule: '11.2',
    fn: 'spawnPair',
    title: 'draws all sixteen pairs of colours equally often',
    cases: [
      { args: [empty(2, 2), RANDOM], fair: { samples: 400, tallies: [BOTH_COLORS, EACH_COLOR] } },
      { args: [tall(14, 'RG....'), RANDOM], fair: { samples: 80, tallies: [BOTH_COLORS] } },
    ],
  }),
  check({
    id: 'any-room',
    rule: '11.2',
    fn: 'spawnPair',
    title: 'needs its own two cells free, and no others',
    cases: [
      '../R.',
      '.G/.O',
      'R./Y.',
      '.../.O.',
      '.../.Y./.R.',
      'G.Y/R.O/ORG',
      '..../.G../.R..',
      'O.YG/R.GO',
    ].map((text) => ({ args: [field(text), RANDOM] })),
    generated: 20,
  }),
  check({
    id: 'any-step',
    rule: '11.3',
    fn: 'movePair',
    title: 'moves a pair with its partner on any side',
    weight: 1,
    cases: everyMove(
      empty(4, 5),
      SIDES.map((side, color) => pair(1, 2, side, [color, 0])),
    ),
  }),
  check({
    id: 'any-edge',
    rule: '11.3',
    fn: 'movePair',
    title: 'moves up to the walls and the floor of any field, and no further',
    cases: [
      ...everyMove(empty(1, 2), [pair(0, 0, 'right'), pair(0, 1, 'left')]),
      ...everyMove(empty(2, 1), [pair(1, 0, 'up'), pair(0, 0, 'down')]),
      ...everyMove(empty(2, 3), [pair(0, 1, 'left'), pair(0, 1, 'right')]),
      ...everyMove(LARGE, [pair(15, 7, 'up')]),
      { args: [WIDE, pair(1, 31, 'up'), 'right'] },
      { args: [DEEP, pair(31, 0, 'up'), 'down'] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-obstacle',
    rule: '11.1',
    fn: 'movePair',
    title: 'stops at an element of any colour, and only at one in its way',
    cases: [
      ...everyMove(field('.../R.G'), [pair(0, 1, 'down'), pair(1, 1, 'up')]),
      ...everyMove(field('O..Y/ROGR'), [pair(0, 1, 'right'), pair(0, 2, 'left')]),
      ...everyMove(field('..../.R..'), [pair(0, 1, 'right'), pair(0, 2, 'left')]),
      ...everyMove(field('.../.../YRO'), [pair(0, 1, 'down')]),
      { args: [LARGE_STACKS, pair(14, 8, 'left'), 'down'] },
    ],
    generated: 16,
  }),
  check({
    id: 'any-turn',
    rule: '11.4',
    fn: 'rotatePair',
    title: 'turns around a pivot that stays put, inside all four edges',
    weight: 3,
    cases: [
      ...each(empty(1, 2), [pair(0, 0, 'right'), pair(0, 1, 'left')]),
      ...each(empty(2, 1), [pair(1, 0, 'up'), pair(0, 0, 'down')]),
      ...each(empty(2, 2), [
        pair(1, 0, 'up', [0, 1]),
        pair(0, 0, 'right', [1, 0]),
        pair(0, 1, 'down', [0, 0]),
        pair(1, 1, 'left'),
      ]),
      ...each(empty(2, 2), [pair(1, 1, 'up'), pair(1, 0, 'right'), pair(0, 0, 'down'), pair(0, 1, 'left')]),
      ...each(LARGE, [pair(16, 7, 'up'), pair(15, 7, 'right')]),
      { args: [WIDE, pair(1, 31, 'up')] },
      { args: [DEEP, pair(31, 0, 'right')] },
    ],
    generated: 12,
  }),
  check({
    id: 'any-stack',
    rule: '11.1',
    fn: 'rotatePair',
    title: 'needs only the cell where the partner ends up to be free',
    cases: [
      ...each(field('../.R'), [pair(1, 0, 'up'), pair(0, 0, 'right')]),
      ...each(field('../G.'), [pair(0, 0, 'right'), pair(0, 1, 'down')]),
      ...each(field('R./Y.'), [pair(0, 1, 'down')]),
      ...each(field('O../YGR'), [pair(0, 1, 'right')]),
      ...each(field('Y.O/G.Y/R.R'), [pair(1, 1, 'up'), pair(1, 1, 'down')]),
      ...each(field('.../.../RGO'), [pair(1, 1, 'up'), pair(1, 1, 'left')]),
      ...each(LARGE_STACKS, [pair(15, 6, 'up')]),
    ],
    generated: 24,
  }),
  check({
    id: 'any-upright',
    rule: '11.5',
    fn: 'landPair',
    title: 'keeps an upright pair in order, from any height',
    cases: [
      ...each(field('.G/.O'), [pair(1, 0, 'up', [0, 1]), pair(0, 0, 'down', [0, 1])]),
      ...each(field('../../.R'), [pair(1, 1, 'up', [3, 0]), pair(0, 1, 'down', [3, 0])]),
      ...each(tall(6, '.R./GR.'), [pair(1, 1, 'up', [1, 1]), pair(0, 0, 'down'), pair(4, 2, 'down')]),
      ...each(LARGE_STACKS, [pair(1, 8, 'up'), pair(0, 1, 'down')]),
    ],
  }),
  check({
    id: 'any-flat',
    rule: '11.5',
    fn: 'landPair',
    title: 'lets each element of a flat pair find its own rest',
    cases: [
      ...each(empty(1, 2), [pair(0, 0, 'right', [0, 1]), pair(0, 1, 'left', [0, 1])]),
      ...each(field('.../.R./.O./.R.'), [
        pair(0, 0, 'right'),
        pair(0, 1, 'right'),
        pair(0, 1, 'left'),
        pair(0, 2, 'left'),
      ]),
      ...each(LARGE_STACKS, [pair(0, 8, 'left', [1, 0]), pair(2, 0, 'right')]),
      { args: [WIDE, pair(0, 31, 'right')] },
      { args: [DEEP, pair(0, 0, 'right')] },
    ],
  }),
  check({
    id: 'any-landing',
    rule: '11.5',
    fn: 'landPair',
    title: 'adds two elements to any field, and leaves the rest alone',
    cases: [
      // Four in a row stay: removing them is the next stage's work.
      { args: [field('..../RR..'), pair(0, 2, 'right', [0, 0])] },
    ],
    generated: 36,
  }),
];
