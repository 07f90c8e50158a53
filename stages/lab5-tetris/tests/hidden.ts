import { declareFor } from '@tilework/autograder/checks';
import { type Driven, key, NEW_GAME, wait } from '@tilework/autograder/labs';
import { FALL_MS } from '@tilework/engine';
import { type drivers, only } from './driver.ts';
import { DOWN, LEFT, P, RIGHT, setup, UP } from './visible.ts';

const { check } = declareFor<Driven<typeof drivers>>();

const WIDE = '...../...../...../...../...../.....';
const CHAIN = '..../..../..../.1../.1../2122';
const A_T = '...../...../...../...../.111.';
const CRAMPED = '../../G.';

export const checks = [
  check({
    id: 'any-field',
    rule: 'L5.1',
    fn: 'startTetris',
    title: 'shows any field in any layout',
    ignores: only('cells', 'label'),
    cases: [{ args: [setup('./././R/G'), []] }],
    generated: 6,
  }),
  check({
    id: 'any-keys',
    rule: 'L5.2',
    fn: 'startTetris',
    title: 'follows any keys, and leaves the others to the browser',
    ignores: only('cells', 'prevented'),
    cases: [
      { args: [setup(WIDE), [RIGHT, RIGHT, RIGHT, UP, LEFT, UP, UP, DOWN, UP, key('F12'), key('Escape')]] },
    ],
    generated: 6,
  }),
  check({
    id: 'any-landing',
    rule: 'L5.3',
    fn: 'startTetris',
    title: 'lands any pair, and scores each standard shape',
    weight: 3,
    ignores: only('cells', 'label'),
    cases: [
      { args: [setup(CHAIN), [wait(2 * FALL_MS - 1), wait(1), wait(FALL_MS)]] },
      { args: [setup(A_T), [DOWN, DOWN, DOWN, wait(FALL_MS)]] },
      {
        args: [
          setup('...../...../...../...../11.11'),
          [wait(4 * FALL_MS), wait(FALL_MS - 100), LEFT, UP, wait(100), wait(6 * FALL_MS)],
        ],
      },
    ],
    generated: 6,
  }),
  check({
    id: 'any-pause',
    rule: 'L5.4',
    fn: 'startTetris',
    title: 'pauses and resumes at any time',
    ignores: only('cells'),
    cases: [
      {
        args: [
          setup(WIDE),
          [
            wait(FALL_MS - 100),
            P,
            UP,
            RIGHT,
            DOWN,
            wait(FALL_MS + 200),
            P,
            wait(FALL_MS - 1),
            wait(1),
            LEFT,
            P,
            P,
            P,
            wait(FALL_MS + 100),
            P,
            wait(FALL_MS),
          ],
        ],
      },
    ],
    generated: 6,
  }),
  check({
    id: 'any-end',
    rule: 'L5.5',
    fn: 'startTetris',
    title: 'ends whenever a pair has no room',
    ignores: only('cells', 'alert', 'timers'),
    cases: [
      { args: [setup(CRAMPED), [wait(FALL_MS), RIGHT, UP, DOWN, P, wait(FALL_MS), P, wait(4 * FALL_MS)]] },
      { args: [setup('../R./G.'), [wait(2 * FALL_MS), RIGHT]] },
    ],
    generated: 4,
  }),
  check({
    id: 'any-restart',
    rule: 'L5.6',
    fn: 'startTetris',
    title: 'starts again at any time, as often as asked',
    weight: 3,
    cases: [
      {
        args: [
          setup(CHAIN),
          [wait(2 * FALL_MS + 200), NEW_GAME, NEW_GAME, RIGHT, wait(FALL_MS - 1), wait(1)],
        ],
      },
      {
        args: [
          setup(CRAMPED),
          [wait(FALL_MS + 100), NEW_GAME, RIGHT, LEFT, wait(6 * FALL_MS), NEW_GAME, P, wait(FALL_MS)],
        ],
      },
      { args: [setup(WIDE), [P, NEW_GAME, UP, wait(FALL_MS), P, wait(FALL_MS)]] },
    ],
    generated: 6,
  }),
];
