import { type AssemblyName, withOwn } from '../../assembly/program.ts';
import { type GameId, GAMES } from '../../src/games/index.ts';
import { type Engine, ENGINE_PATH, SAVES_PATH, levelsOf, stageAt } from '../engine.ts';

const RETRY_MS = 1000;

let shared: WebSocket | undefined;

function connect(): WebSocket {
  return new WebSocket(new URL(SAVES_PATH, location.href).href.replace(/^http/, 'ws'));
}

/** A server that has started again may have a newer course, so the page starts again too. */
function reloadWhenBack(): void {
  const attempt = connect();
  attempt.onopen = () => {
    attempt.onclose = null;
    location.reload();
  };
  attempt.onclose = () => setTimeout(reloadWhenBack, RETRY_MS);
}

function listen(event: 'message' | 'close', listener: () => void): () => void {
  const socket = (shared ??= Object.assign(connect(), { onclose: reloadWhenBack }));
  socket.addEventListener(event, listener);
  return () => socket.removeEventListener(event, listener);
}

/** Calls `listener` when the server sees the student's work change, and returns the function that stops that. */
function onServerSave(listener: () => void): () => void {
  return listen('message', listener);
}

/** The same, for when the server stops. */
export function onServerStop(listener: () => void): () => void {
  return listen('close', listener);
}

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

async function engineFromServer(name: AssemblyName): Promise<Engine> {
  const response = await fetch(ENGINE_PATH + name).catch(() => {
    throw new Unplayable('Tilework is not running', 'Run npm start.');
  });
  if (response.ok) return (await response.json()) as Engine;
  throw new Unplayable('Your work cannot be read', await response.text());
}

/** Where the games get their code. */
export type Host = {
  /** Rejects with an `Unplayable` if the engine cannot be had. */
  readonly engine: (name: AssemblyName) => Promise<Engine>;
  /** Calls `listener` after each change to the student's work, and returns the function that stops that. */
  readonly onSave: (listener: () => void) => () => void;
  /** For a page that cannot load the Worker's script from an address. */
  readonly startWorker?: () => Worker;
  /** Set on a site, where a student cannot type a command. */
  readonly hasNoTerminal?: boolean;
};

export const SERVER_HOST: Host = { engine: engineFromServer, onSave: onServerSave };

let host = SERVER_HOST;

/** For a page that gets engines in a way of its own. Call it before any game is mounted. */
export function setHost(own: Host): void {
  host = own;
}

export function hasTerminal(): boolean {
  return !host.hasNoTerminal;
}

export function onSave(listener: () => void): () => void {
  return host.onSave(listener);
}

/** A Worker for the student's code. */
export function startWorker(): Worker {
  return (
    host.startWorker?.() ??
    new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module', name: 'your code' })
  );
}

/** With `ownStage`, that stage runs on the student's own file even if it is borrowed. */
export async function fetchEngine(name: AssemblyName, ownStage?: string): Promise<Engine> {
  const engine = await host.engine(name);
  return ownStage === undefined
    ? engine
    : { ...engine, program: withOwn(engine.program, { name: ownStage }) };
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
  const [{ title }, levels] = [GAMES[game], levelsOf(engine, game)];
  if (levels.length === 0)
    throw new Unplayable(`${title} is not part of this course`, 'Choose another game.');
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
