import { declareFor } from '@tilework/autograder/checks';
import { clickBeside, type Driven, NEW_GAME, wait } from '@tilework/autograder/labs';
import { MIN_LIMIT, readBoard, START_LIMIT, TILES } from '@tilework/engine';
import { type drivers, only } from './driver.ts';
import { at, layoutOf, setup } from './visible.ts';

const { check } = declareFor<Driven<typeof drivers>>();

const TALL = '#1 #0 / #2 #2 / #0 #1';
const LAST_PAIR = '_1 #0 / #0 _1';
const [SHORT, LONG] = [MIN_LIMIT + 2, START_LIMIT + 15];
const WIN = [at(0, 1), at(1, 0)];

export const checks = [
  check({
    id: 'any-tiles',
    rule: 'L1.1',
    fn: 'drawTiles',
    title: 'paints any board in any layout',
    weight: 3,
    cases: [
      { args: [{ layout: layoutOf(4, 3), tiles: readBoard('9 8 7 / 6 5 4 / 3 _2 1 / 0 #1 2', TILES) }, []] },
    ],
    generated: 12,
  }),
  check({
    id: 'any-message',
    rule: 'L1.2',
    fn: 'startMemory',
    title: 'shows each message, and only that one',
    ignores: only('message', 'ink', 'under'),
    cases: [
      { args: [setup(LAST_PAIR, LONG, LONG), WIN] },
      { args: [setup(TALL, 2), [wait(1000), wait(1000)]] },
    ],
    generated: 4,
  }),
  check({
    id: 'any-click',
    rule: 'L1.3',
    fn: 'startMemory',
    title: 'follows any clicks in any layout',
    ignores: only('tiles'),
    cases: [
      {
        args: [
          setup(TALL),
          [at(2, 0), clickBeside(97, 30), at(0, 1), at(1, 1), at(1, 1), clickBeside(399, 299), at(2, 1)],
        ],
      },
      { args: [setup(TALL, 1), [at(1, 0), wait(1000), at(1, 1)]] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-ticks',
    rule: 'L1.4',
    fn: 'startMemory',
    title: 'keeps its beat through a whole round',
    ignores: only('message'),
    cases: [
      {
        args: [
          setup(TALL, SHORT, SHORT),
          [
            at(0, 0),
            wait(900),
            at(1, 0),
            wait(99),
            wait(1),
            at(1, 0),
            at(1, 1),
            wait(1000 * (SHORT - 1) - 1),
            wait(1),
          ],
        ],
      },
    ],
    generated: 6,
  }),
  check({
    id: 'any-ending',
    rule: 'L1.5',
    fn: 'startMemory',
    title: 'is still after any ending',
    ignores: only('message', 'timers', 'confetti'),
    cases: [
      { args: [setup(LAST_PAIR, 2), [wait(1500), ...WIN, clickBeside(1, 1), at(1, 1), wait(3000)]] },
      { args: [setup(LAST_PAIR, 2), [at(0, 1), wait(2000), at(1, 0), wait(1000)]] },
    ],
    generated: 6,
  }),
  check({
    id: 'any-restart',
    rule: 'L1.6',
    fn: 'startMemory',
    title: 'starts again at any time, as often as asked',
    weight: 3,
    ignores: only('tiles', 'message', 'timers', 'confetti'),
    cases: [
      {
        args: [
          setup('#0 #0'),
          [at(0, 0), at(0, 1), NEW_GAME, at(0, 1), at(0, 0), NEW_GAME, wait(999), wait(1)],
        ],
      },
      { args: [setup(TALL, 1), [wait(1200), NEW_GAME, at(2, 1), at(0, 0), wait(999), wait(1)]] },
      {
        args: [
          setup(TALL),
          [NEW_GAME, wait(300), NEW_GAME, NEW_GAME, at(1, 0), wait(1900), at(0, 0), wait(100)],
        ],
      },
    ],
    generated: 10,
  }),
];
