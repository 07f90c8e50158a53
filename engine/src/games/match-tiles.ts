import { MATCH_COLS, MATCH_ROWS } from '../constants.ts';
import type { Board, Layout, MatchTiles, Tile } from '../types.ts';
import { type Input, randomFor, type Setup, type View } from './loop.ts';
import type { Rules } from './rules.ts';
import { clickedCell, fitLayout, place, type Placed, surfaceOf } from './surface.ts';

const LAYOUT: Layout = {
  rows: MATCH_ROWS,
  cols: MATCH_COLS,
  left: 17,
  top: 17,
  width: 84,
  height: 84,
  gap: 10,
};
export const MATCH_SURFACE = surfaceOf(LAYOUT);

export type MatchTilesView = View & Omit<MatchTiles, 'tiles'> & { readonly tiles: Board<Placed<Tile>> };

export function start(rules: Rules, { seed, from }: Setup<MatchTiles>): MatchTiles {
  if (from !== undefined) return from;
  const random = randomFor(seed, 1);
  return rules.newMatchTiles(MATCH_ROWS, MATCH_COLS, random);
}

export function step(rules: Rules, game: MatchTiles, input: Input): MatchTiles {
  if (input.type === 'time') return rules.elapse(game, input.ms);
  if (input.type !== 'click') return game;
  const cell = clickedCell(rules, fitLayout(LAYOUT, game.tiles), game.tiles, input.point);
  return cell === null ? game : rules.reveal(game, cell);
}

/** A wait passes a second at a time, so that the page can count it down. A wait stuck at 0 gets 100 ms more. */
function nextWake(waitMs: number): number {
  return waitMs > 0 ? waitMs % 1000 || 1000 : 100;
}

export function view(rules: Rules, game: MatchTiles): MatchTilesView {
  const isWaiting = game.phase === 'preview' || game.phase === 'missed';
  return {
    ...game,
    status: game.phase === 'won' ? 'won' : 'playing',
    dueMs: isWaiting ? nextWake(game.waitMs) : null,
    tiles: place(rules, fitLayout(LAYOUT, game.tiles), game.tiles),
  };
}
