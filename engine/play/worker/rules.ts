import { type Factory, link, LinkError, wrap } from '../../assembly/link.ts';
import { type Module, scriptName } from '../../assembly/program.ts';
import { moduleName } from '../../assembly/resolve.ts';
import { placeInStack } from '../../assembly/trace.ts';
import type { Rules } from '../../src/games/rules.ts';
import * as given from '../../src/index.ts';
import { type Engine, stageOf } from '../engine.ts';
import type { GameFault } from './protocol.ts';
import { RESULTS, type RuleName, rulesThrough } from './results.ts';
import { brief, isObject, pathText, valueAt } from './values.ts';

/** Carries a problem out through the game loop. */
export class Stopped extends Error {
  readonly problem: GameFault;

  constructor(problem: GameFault) {
    super(`${problem.function}: ${problem.kind} ${problem.detail}`);
    this.problem = problem;
  }
}

export class UsedMathRandom extends Error {}

/** How browsers word a write to something frozen. */
const FROZEN = /read.?only|not extensible|cannot delete|non-configurable|unable to delete/i;

/** Runs a module under its own name, with a source map so that the browser's debugger shows the TypeScript. */
function evaluate(engine: Engine, module: Module): Factory {
  const lines = [wrap(module.code), `//# sourceURL=${scriptName(module)}`];
  if (module.origin === 'yours') {
    const { file, mappings } = module;
    const map = {
      version: 3,
      names: [],
      sources: [`tilework://engine/work/${file}`],
      sourcesContent: [engine.sources[file]],
      mappings,
    };
    const bytes = new TextEncoder().encode(JSON.stringify(map));
    const encoded = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    lines.push(`//# sourceMappingURL=data:application/json;charset=utf-8;base64,${encoded}`);
  }
  return (0, eval)(lines.join('\n')) as Factory;
}

/** A write to a frozen argument throws, and so points at the very line that breaks rule 0.1. */
function freeze(value: unknown): void {
  if (!isObject(value) || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

function problemOf(engine: Engine, name: string, error: unknown): GameFault {
  if (!(error instanceof Error)) return { kind: 'threw', function: name, detail: brief(error) };
  const place = placeInStack(engine.program, error.stack ?? '');
  const problem = { function: name, detail: String(error.message).slice(0, 300), place };
  if (error instanceof given.Todo) return { ...problem, kind: 'todo', function: error.functionName };
  if (error instanceof UsedMathRandom) return { ...problem, kind: 'math-random' };
  if (error instanceof LinkError) {
    return { ...problem, kind: error.kind === 'syntax' ? 'syntax' : 'missing', place: error.place ?? place };
  }
  if (error instanceof TypeError && FROZEN.test(error.message))
    return { ...problem, kind: 'changed-argument' };
  return { ...problem, kind: 'threw', detail: `${error.name}: ${problem.detail}` };
}

/** Gives a plain copy of a result, or stops the game if it could not be drawn. */
function checked(name: RuleName, result: unknown): unknown {
  const parsed = RESULTS[name].safeParse(result);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const detail = `${pathText(path)} is ${brief(valueAt(result, path))}, and the game needs ${message}`;
  throw new Stopped({ kind: 'bad-result', function: name, detail });
}

/** An engine's functions. Whatever goes wrong in one of them comes out as `Stopped`. */
export function rulesOf(engine: Engine, onCall: (name: string) => void): Rules {
  const load = link(engine.program, given, (module) => evaluate(engine, module));

  function find(name: string): (...args: unknown[]) => unknown {
    const file = stageOf(engine, name)?.file;
    if (file === undefined) throw new LinkError('missing-file', 'its stage is not in this copy of the kit');
    const found = load(moduleName(file))[name];
    if (typeof found === 'function') return found as (...args: unknown[]) => unknown;
    throw new LinkError('missing-file', `${file} does not export a function named ${name}`);
  }

  return rulesThrough((name, args) => {
    onCall(name);
    args.forEach(freeze);
    try {
      return checked(name, find(name)(...args));
    } catch (error) {
      throw error instanceof Stopped ? error : new Stopped(problemOf(engine, name, error));
    }
  });
}
