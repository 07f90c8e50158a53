import { declareFor, type Draw, type InputGenerator } from '@tilework/autograder/checks';
import { type Driven, NEW_GAME, type Step, wait } from '@tilework/autograder/labs';
import { type Layout, MEMORY_LAYOUT, MIN_LIMIT, START_LIMIT } from '@tilework/engine';
import { drawClick, drawDeal, drawLayout } from './draws.ts';
import type { drivers, Setup } from './driver.ts';

const { input } = declareFor<Driven<typeof drivers>>();

function drawPlay(draw: Draw, layout: Layout, restarts: boolean): [Setup, Step[]] {
  const memory = { tiles: drawDeal(draw, layout, 'down'), first: null, moves: 0 };
  const limit = draw.pick([START_LIMIT, MIN_LIMIT + 2]);
  const steps = draw.list(draw.size(1, 12), () => {
    if (restarts && draw.chance(25)) return NEW_GAME;
    return draw.chance(40) ? wait(draw.pick([1000, 400, 600, 3000])) : drawClick(draw, layout);
  });
  return [{ layout, game: { memory, limit, counter: draw.pick([limit, 2]) }, seed: draw.int(0, 9) }, steps];
}

const inputsIn = (layoutOf: (draw: Draw) => Layout): InputGenerator[] => [
  input('drawTiles', 'L1.1', (draw) => {
    const layout = layoutOf(draw);
    const tiles = draw.board(layout.rows, layout.cols, () => ({
      face: draw.int(0, 9),
      state: draw.pick(['up', 'down', 'empty'] as const),
    }));
    return [{ layout, tiles }, []];
  }),
  ...['L1.2', 'L1.3', 'L1.4', 'L1.5'].map((rule) =>
    input('startMemory', rule, (draw) => drawPlay(draw, layoutOf(draw), false)),
  ),
  input('startMemory', 'L1.6', (draw) => drawPlay(draw, layoutOf(draw), true)),
];

export const inputs = inputsIn(drawLayout);
export const play = inputsIn(() => MEMORY_LAYOUT);
