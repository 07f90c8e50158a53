import type { GameId } from '../../src/games/index.ts';
import type { View } from '../../src/games/loop.ts';
import { matchTilesSkin } from './match-tiles.ts';
import { memorySkin } from './memory.ts';
import { shinyButtonsSkin } from './shiny-buttons.ts';
import type { Skin } from './skin.ts';
import { tetrisPairsSkin } from './tetris-pairs.ts';

export const SKINS: Readonly<Record<GameId, Skin<View>>> = {
  memory: memorySkin,
  'match-tiles': matchTilesSkin,
  'shiny-buttons': shinyButtonsSkin,
  'tetris-pairs': tetrisPairsSkin,
};
