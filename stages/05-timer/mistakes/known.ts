import type { Edit, Mistake } from '@tilework/autograder/checks';
import { LIMIT_STEP, MIN_LIMIT, START_LIMIT } from '@tilework/engine';

/** Replaces the test with which `tick` or `timedPick` stops, found by the field that it goes on to change. */
function stopsWhen(field: 'counter' | 'memory', condition: string): Edit {
  const rest = `) return game;\n  return { ...game, ${field}`;
  return [`statusOf(game) !== 'playing'${rest}`, `${condition}${rest}`];
}

const NEW_LIMIT = 'Math.max(game.limit - LIMIT_STEP, MIN_LIMIT)';
const TWIN_FLOOR = 'if (seconds < MIN_LIMIT) seconds = MIN_LIMIT;';

export const mistakes: Mistake[] = [
  {
    id: 'clock-asked-first',
    in: ['statusOf', 'message'],
    hint: 'the counter is looked at before the board, so a cleared board with a counter of 0 counts as over.',
    edits: [['isCleared(game.memory)', 'game.counter > 0 && isCleared(game.memory)']],
    twin: [['if (tilesLeft(game)) return game', 'if (tilesLeft(game) || !game.counter) return game']],
  },
  {
    id: 'counter-goes-negative',
    in: ['tick'],
    hint: 'the clock stops for a win but not when time is up, so the counter goes below 0.',
    edits: [stopsWhen('counter', "statusOf(game) === 'won'")],
    twin: [['Math.max(0, game.counter - step)', 'game.counter - step']],
  },
  {
    id: 'clock-runs-after-a-win',
    in: ['tick'],
    hint: 'the clock stops at 0, but keeps running after the game is won.',
    edits: [stopsWhen('counter', 'game.counter === 0')],
    twin: [['tilesLeft(game) ? 1 : 0', '1']],
  },
  {
    id: 'clock-never-stops',
    in: ['tick'],
    hint: 'every tick lowers the counter, whether or not the game is still being played.',
    edits: [stopsWhen('counter', 'false')],
    twin: [['Math.max(0, game.counter - step)', 'game.counter - 1']],
  },
  {
    id: 'picks-after-time-is-up',
    in: ['timedPick'],
    hint: 'a pick still goes through when the counter is 0, so a lost game can be played on.',
    edits: [stopsWhen('memory', 'false')],
    twin: [['counter ? pick(memory, cell) : memory', 'pick(memory, cell)']],
  },
  {
    id: 'thirty-taken-for-full',
    in: ['message'],
    hint: `a counter of ${START_LIMIT} is taken to mean that there has been no tick, which is right only while the limit is ${START_LIMIT}.`,
    edits: [['game.counter === game.limit', `game.counter === ${START_LIMIT}`]],
    twin: [['game.counter < game.limit', `game.counter !== ${START_LIMIT}`]],
  },
  {
    id: 'invitation-until-a-pick',
    in: ['message'],
    hint: 'the invitation ends with the first pick. It is the first tick that should end it, whatever has been picked.',
    edits: [['game.counter === game.limit', 'game.memory.first === null && game.memory.moves === 0']],
    twin: [['game.counter < game.limit', 'game.memory.moves > 0 || game.memory.first']],
  },
  {
    id: 'old-counter-kept',
    in: ['nextRound'],
    hint: 'the new round keeps whatever was left on the old counter.',
    edits: [['{ memory, limit, counter: limit }', '{ ...game, memory, limit }']],
    twin: [['counter: seconds', 'counter: game.counter']],
  },
  {
    id: 'counter-from-old-limit',
    in: ['nextRound'],
    hint: 'the counter is filled from the old limit, so after a win it starts above the new one.',
    edits: [['counter: limit', 'counter: game.limit']],
    twin: [['counter: seconds', 'counter: Number(game.limit)']],
  },
  {
    id: 'old-first-kept',
    in: ['nextRound'],
    hint: 'the tiles are new, but the first tile of an unfinished turn is carried into the new round.',
    edits: [['{ memory, limit,', '{ memory: { ...memory, first: game.memory.first }, limit,']],
    twin: [['first: null', 'first: game.memory.first']],
  },
  {
    id: 'only-tiles-renewed',
    in: ['nextRound'],
    hint: 'the tiles are new, but the moves and the first tile of the old game are carried over.',
    edits: [['{ memory, limit,', '{ memory: { ...game.memory, tiles: memory.tiles }, limit,']],
    twin: [['moves: 0, first: null', '...game.memory']],
  },
  {
    id: 'limit-has-no-floor',
    in: ['nextRound'],
    hint: `every win takes ${LIMIT_STEP} off the limit, even when that leaves it under ${MIN_LIMIT}.`,
    edits: [[NEW_LIMIT, 'game.limit - LIMIT_STEP']],
    twin: [[TWIN_FLOOR, '']],
  },
  {
    id: 'floor-tested-too-early',
    in: ['nextRound'],
    hint: `the limit is compared with ${MIN_LIMIT} before the ${LIMIT_STEP} is taken off, so a limit just above ${MIN_LIMIT} ends up under it.`,
    edits: [[NEW_LIMIT, '(game.limit > MIN_LIMIT ? game.limit - LIMIT_STEP : game.limit)']],
    twin: [[TWIN_FLOOR, 'if (game.limit === MIN_LIMIT) seconds = MIN_LIMIT;']],
  },
  {
    id: 'limit-falls-after-any-game',
    in: ['nextRound'],
    hint: 'the limit falls after every round, though only a win should lower it.',
    edits: [["statusOf(game) === 'won' ?", 'true ?']],
    twin: [['if (!tilesLeft(game)) seconds', 'seconds']],
  },
];
