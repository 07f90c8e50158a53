// The games, for a page that `kit/server.ts` serves, or that has a `Host` of its own. Their styles are `look/game.css`.
export { gamesOf, mottoOf } from './engine.ts';
export { GAME_IDS, type GameId, GAMES, isGameId } from '../src/games/index.ts';
export { Lab, type LabOptions } from './lab/lab.tsx';
export { Cover } from './look/cover.tsx';
export {
  type Code,
  type Host,
  onSave,
  onServerStop,
  SERVER_HOST,
  setHost,
  Unplayable,
} from './shell/engines.ts';
export type { GameOptions } from './shell/game-player.tsx';
export { Game } from './shell/game.tsx';
