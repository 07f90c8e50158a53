import { declareFor } from '@tilework/autograder/checks';
import { clickBeside, type Driven, NEW_GAME, QUIT, wait } from '@tilework/autograder/labs';
import { CASCADE_MS } from '@tilework/engine';
import { type drivers, only } from './driver.ts';
import { at, CASCADE, FIELDS, models, onB, press, RESET, setup } from './visible.ts';

const { check } = declareFor<Driven<typeof drivers>>();

const TALL = 'DR/DO/LR/DR/RL';
const CROSS = 'OLYO/LLLR/BLDR';
const CALM = 'ROYGBL/GBLROY/ROYGBL/GBLROY/ROYGBL';

export const checks = [
  check({
    id: 'any-new-model',
    rule: 'L4.1',
    fn: 'ShinyButtons',
    title: 'starts from any pieces',
    ignores: FIELDS,
    cases: [
      { args: [models('R'), []] },
      { args: [models(CROSS), []] },
      { args: [models(TALL), [press(3, 1)]] },
    ],
    generated: 6,
  }),
  check({
    id: 'any-calls',
    rule: 'L4.2',
    fn: 'ShinyButtons',
    title: 'follows any calls',
    ignores: FIELDS,
    cases: [
      {
        args: [
          models(TALL),
          [press(2, 0), press(3, 0), press(0, 0), CASCADE, CASCADE, RESET, press(4, 1), CASCADE],
        ],
      },
      { args: [models(CROSS), [CASCADE, RESET, RESET]] },
    ],
    generated: 8,
  }),
  check({
    id: 'any-two-models',
    rule: 'L4.3',
    fn: 'ShinyButtons',
    title: 'is never changed by another model',
    cases: [
      { args: [models(CROSS, TALL), [RESET, onB(RESET), CASCADE]] },
      { args: [models(CROSS, CROSS), [press(0, 0), press(0, 1), onB(CASCADE), CASCADE]] },
    ],
    generated: 5,
  }),
  check({
    id: 'any-model-painted',
    rule: 'L4.4',
    fn: 'startShiny',
    title: 'paints any model in any layout',
    ignores: only('borders', 'pieces', 'label'),
    cases: [
      { args: [setup(CALM), [at(4, 5), at(0, 0)]] },
      {
        args: [
          {
            ...setup(TALL),
            presses: [
              { row: 2, col: 0 },
              { row: 3, col: 0 },
            ],
          },
          [],
        ],
      },
    ],
    generated: 6,
  }),
  check({
    id: 'any-play',
    rule: 'L4.5',
    fn: 'startShiny',
    title: 'follows any clicks, and keeps its beat',
    ignores: only('borders', 'pieces', 'label'),
    cases: [
      {
        args: [
          setup(TALL),
          [
            wait(3 * CASCADE_MS - 200),
            at(2, 0),
            clickBeside(0, 50),
            at(3, 0),
            wait(199),
            wait(1),
            wait(2 * CASCADE_MS),
          ],
        ],
      },
    ],
    generated: 8,
  }),
  check({
    id: 'any-restart',
    rule: 'L4.6',
    fn: 'startShiny',
    title: 'starts again and quits at any time',
    cases: [
      {
        args: [
          { ...setup(CALM), seed: 2 },
          [
            wait(CASCADE_MS - 100),
            NEW_GAME,
            at(0, 0),
            wait(100),
            wait(CASCADE_MS - 100),
            NEW_GAME,
            wait(100),
            QUIT,
          ],
        ],
      },
      { args: [setup(CROSS), [wait(CASCADE_MS + 200), NEW_GAME, QUIT, wait(2 * CASCADE_MS)]] },
    ],
    generated: 6,
  }),
];
