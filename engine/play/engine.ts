import type { AssemblyName, Files, Module, Program } from '../assembly/program.ts';
import { GAME_IDS, type GameId, GAMES } from '../src/games/index.ts';

/** The server answers `ENGINE_PATH + name` with an `Engine`. */
export const ENGINE_PATH = '/@tilework/engine/';
/** The server sends a message over this socket whenever the student's work has changed. */
export const SAVES_PATH = '/@tilework/saves';

export type EngineStage = {
  /** Such as `08`. */
  readonly number: string;
  /** The name of its module. */
  readonly name: string;
  readonly title: string;
  readonly file: string;
  readonly playable: string;
  readonly functions: readonly string[];
  readonly hasReference: boolean;
  /** `unopened` has no file in `engine/work` yet, and `started` still has a `Todo`. */
  readonly progress: 'unopened' | 'started' | 'written';
};

/** A lab that is a program. `main` is the given code that starts it. */
export type EngineLab = EngineStage & {
  readonly canvas: { readonly width: number; readonly height: number };
  readonly main: Module;
};

/** An assembly as a page receives it. */
export type Engine = {
  readonly name: AssemblyName;
  /** The course's name, and the numbers of the stages that are still to come. */
  readonly course: string;
  readonly later: readonly string[];
  readonly program: Program;
  /** The student's own files, for the debugger and for quoting a line. */
  readonly sources: Files;
  readonly stages: readonly EngineStage[];
  readonly labs: readonly EngineLab[];
};

export function stageAt(engine: Engine, level: number): EngineStage | undefined {
  return engine.stages.find((stage) => Number(stage.number) === level);
}

type Plan = { readonly stages: readonly { readonly number: string }[]; readonly later: readonly string[] };

/** The levels of a game that the course has, now or later. */
export function levelsOf({ stages, later }: Plan, game: GameId): number[] {
  const planned = [...stages.map(({ number }) => number), ...later].map(Number);
  return GAMES[game].levels.filter((level) => planned.includes(level));
}

export function gamesOf(plan: Plan): GameId[] {
  return GAME_IDS.filter((game) => levelsOf(plan, game).length > 0);
}

export function mottoOf(plan: Plan): string {
  return `One engine${['', ', one game', ', two games', ', three games', ', four games'][gamesOf(plan).length]}`;
}

export function stageOf(engine: Engine, functionName: string): EngineStage | undefined {
  return [...engine.stages, ...engine.labs].find((stage) => stage.functions.includes(functionName));
}
