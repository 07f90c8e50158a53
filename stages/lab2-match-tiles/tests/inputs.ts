import { declareFor, type Draw, type InputGenerator } from '@tilework/autograder/checks';
import { type Driven, NEW_GAME, type Step, wait } from '@tilework/autograder/labs';
import { type Layout, MATCH_COLS, MATCH_ROWS, type MatchTiles, MISS_MS, PREVIEW_MS } from '@tilework/engine';
import type { drivers, Setup } from './driver.ts';
import { drawClick, drawDeal, drawLayout } from '../../lab1-memory/tests/draws.ts';

const { input } = declareFor<Driven<typeof drivers>>();

function drawPlay(draw: Draw, layout: Layout, restarts: boolean): [Setup, Step[]] {
  const waitMs = draw.pick([0, 0, PREVIEW_MS, 500]);
  const tiles = drawDeal(draw, layout, waitMs > 0 ? 'up' : 'down');
  const game: MatchTiles = { tiles, phase: waitMs > 0 ? 'preview' : 'picking', picked: [], waitMs, moves: 0 };
  const steps = draw.list(draw.size(1, 14), () => {
    if (restarts && draw.chance(18)) return NEW_GAME;
    return draw.chance(35)
      ? wait(draw.pick([MISS_MS, PREVIEW_MS, 500, 300, PREVIEW_MS - MISS_MS]))
      : drawClick(draw, layout);
  });
  return [{ layout, game, seed: draw.int(0, 9) }, steps];
}

const inputsIn = (layoutOf: (draw: Draw) => Layout): InputGenerator[] => [
  ...['L2.1', 'L2.2', 'L2.3', 'L2.4'].map((rule) =>
    input('startMatchTiles', rule, (draw) => drawPlay(draw, layoutOf(draw), false)),
  ),
  input('startMatchTiles', 'L2.5', (draw) => drawPlay(draw, layoutOf(draw), true)),
];

export const inputs = inputsIn(drawLayout);
export const play = inputsIn((draw) => ({ ...drawLayout(draw), rows: MATCH_ROWS, cols: MATCH_COLS }));
