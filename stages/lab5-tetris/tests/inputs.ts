import { declareFor, type Draw, onBoard } from '@tilework/autograder/checks';
import { type Driven, key, NEW_GAME, type Step, wait } from '@tilework/autograder/labs';
import { FALL_MS, FIELD_COLS, FIELD_ROWS } from '@tilework/engine';
import type { drivers, Setup } from './driver.ts';
import { DOWN, LEFT, P, RIGHT, UP } from './visible.ts';

const { input } = declareFor<Driven<typeof drivers>>();

const KEYS = [LEFT, RIGHT, UP, DOWN];
const WAITS = [wait(FALL_MS), wait(FALL_MS - 200), wait(200), wait(3 * FALL_MS)];

function drawPlay(draw: Draw, choices: readonly Step[]): [Setup, Step[]] {
  const [rows, cols] = [draw.size(3, 7), draw.size(2, 6)];
  const heights = draw.list(cols, () => draw.int(0, rows - 2));
  // No two neighbours have one colour, so the field holds no shape yet.
  const field = draw.board(rows, cols, (row, col) =>
    row < rows - heights[col] ? null : ((row + col) % 2) * 2 + draw.int(0, 1),
  );
  const layout = {
    rows,
    cols,
    left: draw.pick([6, 25]),
    top: draw.pick([6, 11]),
    width: draw.pick([28, 16]),
    height: draw.pick([28, 20]),
    gap: draw.pick([1, 0, 4]),
  };
  return [
    { layout, field, seed: draw.int(0, 99) },
    choices.length === 0 ? [] : draw.list(draw.size(1, 12), () => draw.pick(choices)),
  ];
}

export const inputs = [
  input('startTetris', 'L5.1', (draw) => drawPlay(draw, [])),
  input('startTetris', 'L5.2', (draw) => drawPlay(draw, [...KEYS, UP, key('F5')])),
  input('startTetris', 'L5.3', (draw) => drawPlay(draw, [...WAITS, ...KEYS])),
  input('startTetris', 'L5.4', (draw) => drawPlay(draw, [P, P, P, ...WAITS, ...KEYS])),
  input('startTetris', 'L5.5', (draw) => drawPlay(draw, [wait(8 * FALL_MS), DOWN, LEFT])),
  input('startTetris', 'L5.6', (draw) => drawPlay(draw, [NEW_GAME, NEW_GAME, P, ...WAITS, LEFT, UP])),
];

export const play = onBoard(FIELD_ROWS, FIELD_COLS, inputs);
