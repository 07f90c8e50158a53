import { declareFor, RANDOM, type Tally } from '@tilework/autograder/checks';
import { LIMIT_STEP, MIN_LIMIT, START_LIMIT, type TimedMemory } from '@tilework/engine';
import type * as Timer from '@tilework/engine/timer';
import { fairDealOfFour, fairDealOfTwenty } from '../../03-pairs/tests/inputs.ts';
import { arrangements } from '../../03-pairs/tests/visible.ts';
import { largeGame } from '../../04-matching/tests/large.ts';
import { at, game } from '../../04-matching/tests/visible.ts';
import { CLEARED, FRESH, timed } from './visible.ts';

const { check } = declareFor<typeof Timer>();

const MID_TURN = game('#1 0 / #1 #0', at(0, 1), 4);
const LAST_PAIR = game('_0 _1 / _1 _0 / #2 #2', null, 6);
const WON = game('_1 _0 / _0 _1', null, 5);
const LARGE = largeGame([65], null);

const HIGH = START_LIMIT + 15;
const SECOND = START_LIMIT - LIMIT_STEP;
const LOW = MIN_LIMIT + LIMIT_STEP;

/** Each kind of board at each end of a clock, and at the numbers that belong to the usual clock. */
const SITUATIONS: { args: [TimedMemory] }[] = [
  ...[FRESH, MID_TURN, WON].flatMap((memory) =>
    [HIGH, HIGH - 1, START_LIMIT, 1, 0].map((counter) => timed(memory, counter, HIGH)),
  ),
  timed(LAST_PAIR, MIN_LIMIT, MIN_LIMIT),
  timed(LAST_PAIR, MIN_LIMIT, LOW),
  timed(LAST_PAIR, 0, MIN_LIMIT),
  timed(LARGE, 100, 120),
].map((situation) => ({ args: [situation] }));

const DEALS = arrangements(6);
const NEW_DEALS: Tally<TimedMemory> = { ...DEALS, of: ({ memory }) => DEALS.of(memory.tiles) };

export const checks = [
  check({
    id: 'status-of-any-game',
    rule: '5.1',
    fn: 'statusOf',
    title: 'knows the status on any board and any clock',
    weight: 3,
    cases: [
      ...SITUATIONS,
      { args: [timed(largeGame([17], null, 1, 36), 5, 200)] },
      { args: [timed(largeGame([17], null, 36, 1), 5, 200)] },
    ],
    generated: 10,
  }),
  check({
    id: 'tick-of-any-game',
    rule: '5.2',
    fn: 'tick',
    title: 'lowers only the counter, and only while playing',
    weight: 3,
    cases: SITUATIONS,
    generated: 10,
  }),
  check({
    id: 'pick-in-any-game',
    rule: '5.3',
    fn: 'timedPick',
    title: 'makes any pick while playing, and leaves the clock alone',
    weight: 3,
    cases: [
      ...[HIGH, START_LIMIT, 1, 0].flatMap((counter) =>
        [at(0, 1), at(1, 0), at(1, 1)].map((cell) => ({
          args: [timed(MID_TURN, counter, HIGH), cell] satisfies Parameters<typeof Timer.timedPick>,
        })),
      ),
      { args: [timed(WON, 4, MIN_LIMIT), at(1, 0)] },
      { args: [timed(LAST_PAIR, 0, MIN_LIMIT), at(2, 1)] },
      { args: [timed(LARGE, MIN_LIMIT - 1, MIN_LIMIT), at(10, 11)] },
    ],
    generated: 14,
  }),
  check({
    id: 'message-of-any-game',
    rule: '5.4',
    fn: 'message',
    title: 'gives the right message under any limit',
    weight: 3,
    cases: SITUATIONS,
    generated: 12,
  }),
  check({
    id: 'new-game-after-any-game',
    rule: '5.5',
    fn: 'nextRound',
    title: 'deals afresh at the same size, however the last round ended',
    ignores: ['limit', 'counter'],
    cases: [
      { args: [timed(MID_TURN, 0, LOW), RANDOM], fair: { samples: 40, tallies: [NEW_DEALS] } },
      { args: [timed(MID_TURN, 8, SECOND), RANDOM], fair: { samples: 40, tallies: [NEW_DEALS] } },
      { args: [timed(WON, SECOND, SECOND), RANDOM], fair: { samples: 40, tallies: [NEW_DEALS] } },
      {
        args: [timed(game('#0 #1 #1 #0', null, 0), 0, MIN_LIMIT), RANDOM],
        fair: fairDealOfFour<TimedMemory>(({ memory }) => memory.tiles),
      },
      { args: [timed(LAST_PAIR, 0, MIN_LIMIT), RANDOM] },
      {
        args: [timed(largeGame([9], null, 4, 5), 0, 200), RANDOM],
        fair: fairDealOfTwenty<TimedMemory>(({ memory }) => memory.tiles),
      },
      { args: [timed(LARGE, 0, 120), RANDOM] },
    ],
    generated: 8,
  }),
  check({
    id: 'new-clock-from-any-clock',
    rule: '5.5',
    fn: 'nextRound',
    title: 'works out the next limit and counter from any clock',
    weight: 3,
    ignores: ['memory'],
    cases: [
      ...[MIN_LIMIT, MIN_LIMIT + 1, LOW - 1, LOW, LOW + 1, LOW + LIMIT_STEP, HIGH + 2].map((limit) =>
        timed(CLEARED, 2, limit),
      ),
      ...[HIGH, 8, 0].map((counter) => timed(MID_TURN, counter, HIGH)),
      timed(FRESH, 0, MIN_LIMIT),
      timed(CLEARED, 0, SECOND),
      timed(WON, SECOND, SECOND),
    ].map((last) => ({ args: [last, RANDOM] })),
    generated: 10,
  }),
];
