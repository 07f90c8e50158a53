// A game or a lab as one HTML file: what goes into it.
import { InputError } from '../../assembly/input.ts';
import { type Program, reach } from '../../assembly/program.ts';
import { stageName } from '../../assembly/words.ts';
import { type GameId, GAMES } from '../../src/games/index.ts';
import type { Engine, EngineStage } from '../engine.ts';

/** Among the built pages: the file without its game. An instructor may leave it out. */
export const SHARE_TEMPLATE = 'share.html';
/** The element that holds the game, as JSON. It marks a file as one that `share` wrote. */
export const SHARED_ID = 'tilework-shared';

/** Without a `level`, a game goes as far as the student's code does. A lab is named by its module. */
export type Shareable = { readonly game: GameId; readonly level?: number } | { readonly lab: string };

export type Shared = {
  readonly what: Shareable;
  readonly title: string;
  readonly engine: Engine;
  /** Set in the class report, which needs only the game. */
  readonly isEmbedded?: boolean;
};

type SharedFile = {
  readonly name: string;
  readonly html: string;
  /** Tells the student what the file gives away. */
  readonly warning: string;
};

function unfinished(title: string, { number, file, progress }: EngineStage): InputError {
  const command = `npx tilework ${progress === 'unopened' ? 'next' : 'check'} ${number}`;
  return new InputError(
    `${title} cannot be shared yet, because ${file} is not finished. Go on with: ${command}`,
  );
}

/** The engine without the modules that these do not lead to, and without the source and its comments. */
function narrowed(engine: Engine, roots: readonly (string | null)[]): Engine {
  const { modules, standIns } = engine.program;
  const importsOf = (name: string): string[] =>
    [modules[name]?.imports, standIns[name]?.module.imports]
      .flatMap((imports) => Object.values(imports ?? {}))
      .filter((next) => next !== null);
  const names = roots.flatMap((root) => (root === null ? [] : reach(root, importsOf)));
  const among = <T>(record: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));
  const program: Program = { modules: among(modules), standIns: among(standIns) };
  return { ...engine, program, sources: {}, labs: engine.labs.filter(({ name }) => names.includes(name)) };
}

function sharedOf(engine: Engine, what: Shareable): Shared {
  if ('lab' in what) {
    const lab = engine.labs.find(({ name }) => name === what.lab)!;
    if (lab.progress !== 'written') throw unfinished(lab.title, lab);
    return { what, title: lab.title, engine: narrowed(engine, Object.values(lab.main.imports)) };
  }
  const { title, levels } = GAMES[what.game];
  const stages = engine.stages.filter(({ number }) => levels.includes(Number(number)));
  if (stages.length === 0)
    throw new InputError(`${title} is not in this copy. Choose a game that is on your map.`);
  const last =
    stages.find(({ number }) => Number(number) === what.level) ??
    stages.findLast(({ progress }) => progress === 'written') ??
    stages[0];
  if (last.progress !== 'written') throw unfinished(title, last);
  // A game's loop may call any stage up to its own.
  const roots = engine.stages.slice(0, engine.stages.indexOf(last) + 1).map(({ name }) => name);
  return { what: { game: what.game, level: Number(last.number) }, title, engine: narrowed(engine, roots) };
}

function warningFor({ stages, labs, program }: Engine): string {
  const list = (holds: (name: string) => boolean): string =>
    new Intl.ListFormat('en-GB').format(
      [...stages, ...labs].filter(({ name }) => holds(name)).map(({ number }) => stageName(number)),
    );
  const own = list((name) => program.modules[name]?.origin === 'yours');
  const borrowed = list((name) => Object.hasOwn(program.standIns, name));
  return [
    own && `The file holds your answers to ${own}.`,
    borrowed && `It holds the reference that you borrowed for ${borrowed}.`,
    'Anyone who has it can read that code. Ask your instructor before you give it to a classmate or put it online.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function fillTemplate(template: string, shared: Shared): string {
  const start = `id="${SHARED_ID}">`;
  return template.replace(start, () => start + JSON.stringify(shared).replaceAll('<', '\\u003c'));
}

/** Puts the student's engine into the template. It throws if the game could not start. */
export function shareFile(template: string, engine: Engine, what: Shareable, title?: string): SharedFile {
  const shared = { ...sharedOf(engine, what), ...(title && { title }) };
  const broken = Object.entries(shared.engine.program.modules).find(
    ([name, { syntaxError }]) => syntaxError && !Object.hasOwn(engine.program.standIns, name),
  )?.[1];
  if (broken?.syntaxError) {
    const { line, message } = broken.syntaxError;
    throw new InputError(
      `${broken.file}, line ${line}, has a syntax error: ${message}. Fix that, and share again.`,
    );
  }
  return {
    name: `${'lab' in what ? what.lab : what.game}.html`,
    html: fillTemplate(template, shared),
    warning: warningFor(shared.engine),
  };
}
