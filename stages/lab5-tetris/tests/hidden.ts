import { declareFor } from '@tilework/autograder/checks';
import { type Driven, key, NEW_GAME, wait } from '@tilework/autograder/labs';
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
      { args: [setup(CHAIN), [wait(999), wait(1), wait(500)]] },
      { args: [setup(A_T), [DOWN, DOWN, DOWN, wait(500)]] },
      {
        args: [
          setup('...../...../...../...../11.11'),
          [wait(2000), wait(400), LEFT, UP, wait(100), wait(3000)],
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
            wait(400),
            P,
            UP,
            RIGHT,
            DOWN,
            wait(700),
            P,
            wait(499),
            wait(1),
            LEFT,
            P,
            P,
            P,
            wait(600),
            P,
            wait(500),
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
      { args: [setup(CRAMPED), [wait(500), RIGHT, UP, DOWN, P, wait(500), P, wait(2000)]] },
      { args: [setup('../R./G.'), [wait(1000), RIGHT]] },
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
      { args: [setup(CHAIN), [wait(1200), NEW_GAME, NEW_GAME, RIGHT, wait(499), wait(1)]] },
      { args: [setup(CRAMPED), [wait(600), NEW_GAME, RIGHT, LEFT, wait(3000), NEW_GAME, P, wait(500)]] },
      { args: [setup(WIDE), [P, NEW_GAME, UP, wait(500), P, wait(500)]] },
    ],
    generated: 6,
  }),
];
