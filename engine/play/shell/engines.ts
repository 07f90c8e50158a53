import type { AssemblyName } from '../../assembly/program.ts';
import { type GameId, GAMES } from '../../src/games/index.ts';
import { type Engine, ENGINE_PATH, stageAt } from '../engine.ts';

/** Whose code a game runs on. `both` is yours beside the reference. */
export type Code = AssemblyName | 'both';

/** A reason why a game cannot start, in words for the player. */
export class Unplayable extends Error {
  readonly title: string;

  constructor(title: string, text: string) {
    super(text);
    this.title = title;
  }
}

export async function fetchEngine(name: AssemblyName): Promise<Engine> {
  const response = await fetch(ENGINE_PATH + name).catch(() => {
    throw new Unplayable('Tilework is not running', 'Run npm start, then reload this page.');
  });
  if (response.ok) return (await response.json()) as Engine;
  throw new Unplayable('Your work cannot be read', await response.text());
}

/** The furthest level of a game that this code can play, if any. */
export function furthestLevel(game: GameId, code: Code, engine: Engine): number | undefined {
  return GAMES[game].levels.findLast((level) => {
    const stage = stageAt(engine, level);
    if (code === 'reference') return stage?.hasReference;
    return stage?.progress === 'written' && (code !== 'both' || stage.hasReference);
  });
}

/** The level to play: the one asked for, else the furthest, else the first. Throws if this copy lacks it. */
export function chooseLevel(game: GameId, code: Code, engine: Engine, wanted: number | undefined): number {
  const { title, levels } = GAMES[game];
  if (wanted !== undefined && !levels.includes(wanted)) {
    throw new Unplayable(`${title} has no such stage`, `Choose one of its stages: ${levels.join(', ')}.`);
  }
  const level = wanted ?? furthestLevel(game, code, engine) ?? levels[0];
  const stage = stageAt(engine, level);
  if (stage === undefined) {
    throw new Unplayable(
      `Stage ${level} is still to come`,
      `${title} needs it. It will arrive with a later handout from your instructor.`,
    );
  }
  if ((code === 'reference' || code === 'both') && !stage.hasReference) {
    throw new Unplayable(
      `The reference of stage ${stage.number} is not out yet`,
      'Your instructor has not released it. You can play on your own code, and the picture in the lesson shows the target.',
    );
  }
  return level;
}
