import type { GameId } from '../../src/games/index.ts';
import type { Modules } from '../../src/games/loop.ts';
import { type Args, positionFromArgs } from '../positions.ts';
import { positionFromText } from '../typed-boards.ts';
import { type Code, Unplayable } from './engines.ts';

export type GameOptions = {
  readonly game: GameId;
  readonly code: Code;
  /** The stage to play, such as 8. Without it, the game opens at the furthest stage that is written. */
  readonly level?: number;
  /** The module of a stage that runs on the student's own file even while it is borrowed. */
  readonly ownStage?: string;
  /** Without it, each visit has a new one. */
  readonly seed?: string;
  /** A board to start from, typed as text. */
  readonly board?: string;
  /** The arguments of a failing check to start from, with the clock stopped. Ask `canShow` first. */
  readonly args?: Args;
  /** `false` lets a function rest at a breakpoint. */
  readonly watchdog?: boolean;
  /** Gives the board the keyboard at once. */
  readonly autofocus?: boolean;
  /** Called after Quit has stopped the game. Without it, Quit leads to the menu. */
  readonly onQuit?: () => void;
  /** Told which level is being played, each time that a game starts. */
  readonly onStart?: (level: number) => void;
};

export type GameHandle = {
  /** Stops the game and its timers, and removes it from the page. */
  destroy(): void;
};

export function newSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

/** The position that the options ask for, if any. */
export function positionOf(
  { game, board, args }: Pick<GameOptions, 'game' | 'board' | 'args'>,
  modules: Modules,
): unknown {
  try {
    return board === undefined
      ? args && positionFromArgs(game, args)
      : positionFromText(game, board, modules);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Unplayable('That board cannot be played', `${error.message} New Game deals a fresh one.`);
  }
}
