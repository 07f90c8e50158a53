import type { Loop, View } from './loop.ts';
import * as matchTiles from './match-tiles.ts';
import * as memory from './memory.ts';
import * as shinyButtons from './shiny-buttons.ts';
import * as tetrisPairs from './tetris-pairs.ts';

export const GAME_IDS = ['memory', 'match-tiles', 'shiny-buttons', 'tetris-pairs'] as const;
export type GameId = (typeof GAME_IDS)[number];

export type Game = {
  readonly title: string;
  /** The stages that each add something to play. The last one finishes the game. */
  readonly levels: readonly number[];
  readonly loop: Loop<unknown, View, unknown>;
};

export const GAMES: Readonly<Record<GameId, Game>> = {
  memory: { title: 'Memory', levels: [1, 2, 3, 4, 5], loop: memory },
  'match-tiles': { title: 'Match the Tiles', levels: [6], loop: matchTiles },
  'shiny-buttons': { title: 'Shiny Buttons', levels: [7, 8, 9, 10], loop: shinyButtons },
  'tetris-pairs': { title: 'Tetris Pairs', levels: [11, 12], loop: tetrisPairs },
};

export function isGameId(text: string | null): text is GameId {
  return GAME_IDS.some((id) => id === text);
}
