import { declareFor } from '@tilework/autograder/checks';
import { clickBeside, type Driven, NEW_GAME, wait } from '@tilework/autograder/labs';
import { MISS_MS, PREVIEW_MS } from '@tilework/engine';
import { type drivers, only } from './driver.ts';
import { at, setup } from './visible.ts';

const { check } = declareFor<Driven<typeof drivers>>();

const TALL = '#1 #0 / #2 #2 / #0 #1';
const MISS = [at(2, 1), at(1, 0)];
const MATCH = [at(1, 0), at(1, 1)];
const IN_A_MISS = setup('1 0 / #0 #1', 0, 3);
IN_A_MISS.game = {
  ...IN_A_MISS.game,
  phase: 'missed',
  waitMs: 300,
  picked: [
    { row: 0, col: 0 },
    { row: 0, col: 1 },
  ],
};

export const checks = [
  check({
    id: 'any-change',
    rule: 'L2.1',
    fn: 'startMatchTiles',
    title: 'shows any game in any layout',
    ignores: only('tiles', 'label'),
    cases: [{ args: [setup(TALL, 0, 9), [...MATCH, ...MISS, at(0, 1)]] }],
    generated: 8,
  }),
  check({
    id: 'any-wait',
    rule: 'L2.2',
    fn: 'startMatchTiles',
    title: 'times every wait, whatever is clicked during it',
    weight: 3,
    ignores: only('tiles'),
    cases: [
      { args: [IN_A_MISS, [wait(299), wait(1)]] },
      {
        args: [
          setup('1 0 / 0 1', PREVIEW_MS),
          [
            wait(PREVIEW_MS - 1000),
            at(0, 0),
            wait(999),
            wait(1),
            at(1, 1),
            at(0, 1),
            wait(MISS_MS - 1),
            wait(1),
          ],
        ],
      },
      {
        args: [
          setup(TALL),
          [
            wait(300),
            ...MISS,
            wait(MISS_MS - 100),
            at(0, 0),
            clickBeside(0, 0),
            wait(100),
            ...MISS,
            wait(MISS_MS - 1),
            wait(1),
          ],
        ],
      },
    ],
    generated: 8,
  }),
  check({
    id: 'any-knock',
    rule: 'L2.3',
    fn: 'startMatchTiles',
    title: 'knocks for each turned tile in any play',
    ignores: only('knocks'),
    cases: [
      { args: [setup(TALL), [...MATCH, at(1, 1), at(0, 0), at(0, 1), at(2, 0), wait(MISS_MS)]] },
      { args: [setup('0 0', PREVIEW_MS), [at(0, 0), wait(PREVIEW_MS), at(0, 1), at(0, 0), at(0, 0)]] },
    ],
    generated: 6,
  }),
  check({
    id: 'any-win',
    rule: 'L2.4',
    fn: 'startMatchTiles',
    title: 'announces each win, with its own number of moves',
    ignores: only('label', 'alert'),
    cases: [
      { args: [setup('#0 / #0', 0, 16), [at(0, 0), at(1, 0), at(1, 0), clickBeside(1, 1), wait(5000)]] },
      { args: [setup(TALL, 0, 2), [...MATCH, at(0, 0), at(2, 1), at(0, 1), at(2, 0)]] },
    ],
    generated: 4,
  }),
  check({
    id: 'any-new-game',
    rule: 'L2.5',
    fn: 'startMatchTiles',
    title: 'starts again at any time, as often as asked',
    weight: 3,
    cases: [
      { args: [setup('#0 #0'), [at(0, 0), at(0, 1), NEW_GAME, wait(PREVIEW_MS), at(0, 1), at(0, 0)]] },
      {
        args: [
          setup(TALL),
          [NEW_GAME, wait(PREVIEW_MS - 500), NEW_GAME, wait(500), wait(PREVIEW_MS - 501), wait(1), ...MISS],
        ],
      },
      { args: [IN_A_MISS, [NEW_GAME, wait(300), wait(PREVIEW_MS - 301), wait(1)]] },
      {
        args: [
          setup(TALL),
          [at(0, 0), at(0, 1), wait(MISS_MS - 100), NEW_GAME, wait(PREVIEW_MS - 1), wait(1)],
        ],
      },
    ],
    generated: 8,
  }),
];
