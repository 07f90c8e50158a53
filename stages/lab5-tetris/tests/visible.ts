// Each case is a field to start with and a few steps. After each step, the screen must be as the rules say.
import { declareFor } from '@tilework/autograder/checks';
import { type Driven, key, luckyRandom, NEW_GAME, wait } from '@tilework/autograder/labs';
import { ELEMENTS, FALL_MS, readBoard } from '@tilework/engine';
import { type drivers, luckyColors, only, type Setup } from './driver.ts';

const { check } = declareFor<Driven<typeof drivers>>();

export const notations = [ELEMENTS];

/** In the picture, `1` has the colour of the first pair's pivot, and `2` that of its partner. */
export function setup(picture: string): Setup {
  const colors = luckyColors(luckyRandom(0, () => 0));
  const field = readBoard(
    picture.replace(/[12]/g, (digit) => ELEMENTS.write(colors[Number(digit) - 1])!),
    ELEMENTS,
  );
  return {
    layout: { rows: field.length, cols: field[0].length, left: 6, top: 6, width: 28, height: 28, gap: 1 },
    field,
  };
}

export const [LEFT, RIGHT, DOWN, UP, P] = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'p'].map(key);

const EMPTY = '.../.../.../.../...';
const NEARLY_FULL = '.../.../.R.';
const ONE_SHORT = '..../..../1.11';

export const checks = [
  check({
    id: 'shows-field-and-pair',
    rule: 'L5.1',
    fn: 'startTetris',
    title: 'shows the field, a new pair and the score',
    ignores: only('cells', 'label'),
    cases: [{ args: [setup(EMPTY), []] }, { args: [setup('..../..../R.../OY.G'), []] }],
  }),
  check({
    id: 'arrow-keys',
    rule: 'L5.2',
    fn: 'startTetris',
    title: 'moves and turns the pair, where it fits',
    ignores: only('cells', 'prevented'),
    cases: [
      { args: [setup(EMPTY), [LEFT, LEFT, RIGHT, DOWN]] },
      { args: [setup(EMPTY), [UP, UP, UP, UP, key('Tab')]] },
      { args: [setup(NEARLY_FULL), [DOWN, RIGHT]] },
    ],
  }),
  check({
    id: 'falls-and-lands',
    rule: 'L5.3',
    fn: 'startTetris',
    title: 'lets the pair fall and land, and scores its shapes',
    ignores: only('cells', 'label'),
    cases: [
      { args: [setup(EMPTY), [wait(FALL_MS - 1), wait(1), wait(FALL_MS)]] },
      { args: [setup(EMPTY), [wait(FALL_MS - 200), DOWN, wait(200)]] },
      { args: [setup('..../..../..../1.11'), [DOWN, DOWN, wait(FALL_MS)]] },
    ],
    generated: 4,
  }),
  check({
    id: 'pauses',
    rule: 'L5.4',
    fn: 'startTetris',
    title: 'stands still in a pause',
    ignores: only('cells'),
    cases: [
      { args: [setup(EMPTY), [P, wait(2 * FALL_MS), LEFT]] },
      { args: [setup(EMPTY), [wait(FALL_MS - 200), P, P, wait(FALL_MS - 1), wait(1)]] },
    ],
  }),
  check({
    id: 'game-over',
    rule: 'L5.5',
    fn: 'startTetris',
    title: 'ends once, and is then still',
    ignores: only('cells', 'alert', 'timers'),
    cases: [{ args: [setup(NEARLY_FULL), [wait(FALL_MS), LEFT, wait(2 * FALL_MS), P, P]] }],
  }),
  check({
    id: 'new-game',
    rule: 'L5.6',
    fn: 'startTetris',
    title: 'starts again, with one new clock',
    ignores: only('cells', 'label'),
    cases: [
      { args: [setup(EMPTY), [wait(FALL_MS - 200), NEW_GAME, wait(FALL_MS - 1), wait(1), LEFT]] },
      { args: [setup(EMPTY), [P, NEW_GAME, DOWN, wait(FALL_MS)]] },
      { args: [setup(ONE_SHORT), [wait(2 * FALL_MS), NEW_GAME, wait(FALL_MS)]] },
    ],
    generated: 4,
  }),
];
