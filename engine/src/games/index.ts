import type { Loop, Modules, View } from './loop.ts';
import * as matchTiles from './match-tiles.ts';
import * as memory from './memory.ts';
import * as shinyButtons from './shiny-buttons.ts';
import * as tetrisPairs from './tetris-pairs.ts';

export const GAME_IDS = ['memory', 'match-tiles', 'shiny-buttons', 'tetris-pairs'] as const;
export type GameId = (typeof GAME_IDS)[number];

export type Game = {
  readonly title: string;
  /** The modules that each add something to play. The last one finishes the game. */
  readonly modules: Modules;
  /** The modules of other games that it calls. */
  readonly uses: Modules;
  /** The number of each module's stage, by which a player chooses how far to play. */
  readonly levels: readonly number[];
  readonly loop: Loop<unknown, View, unknown>;
};

function game(title: string, loop: Game['loop'], firstStage: number, modules: Modules, uses: Modules): Game {
  return { title, loop, modules, uses, levels: modules.map((_, index) => firstStage + index) };
}

export const GAMES: Readonly<Record<GameId, Game>> = {
  memory: game('Memory', memory, 1, ['grid', 'flip', 'pairs', 'matching', 'timer'], []),
  'match-tiles': game('Match the Tiles', matchTiles, 6, ['reveal'], ['grid', 'flip']),
  'shiny-buttons': game(
    'Shiny Buttons',
    shinyButtons,
    7,
    ['swap', 'process-table', 'clean-table', 'scoring'],
    ['grid', 'flip'],
  ),
  'tetris-pairs': game('Tetris Pairs', tetrisPairs, 11, ['falling', 'tetris'], ['grid']),
};

/** The modules that a game may call when it is played as it is after this stage. */
export function modulesAt(id: GameId, level: number): Modules {
  return GAMES[id].modules.slice(0, GAMES[id].levels.indexOf(level) + 1);
}

export function isGameId(text: string | null): text is GameId {
  return GAME_IDS.some((id) => id === text);
}
