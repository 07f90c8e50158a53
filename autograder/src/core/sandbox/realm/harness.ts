// This code runs beside the student's, inside the sandbox. It knows arguments, and never an expected value.
import * as given from '@tilework/engine';
import { type Exports, type Factory, link, LinkError } from '@tilework/engine/assembly/link';
import { type Program, scriptName } from '@tilework/engine/assembly/program';
import { RANDOM } from '../../checks/declare/checks.ts';
import type { Fault } from '../../checks/runner.ts';
import { encode, hasStrayItems, sharesRows } from './encode.ts';
import { installGlobals } from './globals.ts';

/**
 * How many calls to make, and the name of their stream of draws. With `firstDraws`, such as `2,0`, the one call
 * starts with those, and its result is followed by its trace: each `n` that it asked for, and the number drawn.
 */
export type CallOptions = [count?: number, stream?: string, firstDraws?: string];

/** Only text and plain data cross the boundary. A fault is `!` and its JSON. */
export type Harness = {
  /** Loads a stage's module from a program, given as JSON. Gives a fault, or else nothing. */
  load: (program: string, name: string) => string;
  /** Readies a call. It gives a fault, or the list of results, or that list already spelt out. */
  prepare: (fn: string, args: string, seed: string) => (...request: CallOptions) => string | unknown[];
  /** The last list of results as JSON that hides nothing, one a line. */
  spell: () => string;
  /** Starts to watch closely. */
  watch: () => string;
  /** What was seen since then, as JSON. */
  report: () => string;
};

const { parse, stringify } = JSON;
const { freeze, values } = Object;
const { apply } = Reflect;
const [RealRangeError, RealTypeError, RealError] = [RangeError, TypeError, Error];

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) values(freeze(value)).forEach(deepFreeze);
  return value;
}

function say(fault: Fault): string {
  return `!${stringify(fault)}`;
}

function faultOf(error: unknown): Fault {
  // With no memory left for an error, QuickJS throws null.
  if (error === null) return { kind: 'out-of-memory' };
  if (!(error instanceof RealError)) return { kind: 'threw', message: encode(error).slice(0, 300) };
  const [message, stack] = [`${error.message}`.slice(0, 300), `${error.stack}`.slice(0, 2000)];
  if (error instanceof LinkError) return { kind: error.kind, message, stack, place: error.place };
  if (error instanceof given.Todo)
    return { kind: 'todo', message: `${error.functionName}`.slice(0, 80), stack };
  if (/^(stack overflow|Maximum call stack)/.test(message)) return { kind: 'endless-recursion', stack };
  if (/^(out of memory|string too long)/.test(message)) return { kind: 'out-of-memory', stack };
  return {
    kind: 'threw',
    message: `${error.name}: ${message}`,
    isRangeError: error instanceof RealRangeError,
    stack,
  };
}

function traced(fair: given.Random, firstDraws: readonly number[], trace: number[]): given.Random {
  return (n) => {
    const fresh = fair(n);
    const first = trace.length < 2 * firstDraws.length ? firstDraws[trace.length / 2] : n;
    trace[trace.length] = n;
    return (trace[trace.length] = first < n ? first : fresh);
  };
}

export function boot(evaluate: (script: string) => Factory): Harness {
  const watch = installGlobals();
  let exports: Exports = {};
  let results: unknown[] = [];

  /** Runs student code, and turns whatever goes wrong into a fault. */
  function guard<T>(work: () => T): T | string {
    watch.mathRandom = undefined;
    let reply: T | string;
    try {
      reply = work();
    } catch (error) {
      reply = say(faultOf(error));
    }
    return watch.mathRandom === undefined ? reply : say({ kind: 'math-random', stack: watch.mathRandom });
  }

  function spell(): string {
    let lines = '';
    for (let index = 0; index < results.length; index++) lines += `${encode(results[index])}\n`;
    return lines;
  }

  function prepare(fn: string, json: string, seed: string): ReturnType<Harness['prepare']> {
    const frozen = (parse(json) as unknown[]).map(deepFreeze);
    const randomAt = frozen.indexOf(RANDOM);

    /** The fault, if these arguments are no longer what they were. */
    function changeIn(args: unknown[]): string | undefined {
      if (randomAt >= 0) args[randomAt] = RANDOM;
      const after = encode(args);
      return after === json ? undefined : say({ kind: 'changed-argument', message: after });
    }

    /** Frozen arguments need no copy and no inspection, as any change to them throws. Thawed ones need both. */
    function run(isThawed: boolean, count = 1, stream = '', firstDraws?: string): string | unknown[] {
      const target = exports[fn];
      if (typeof target !== 'function') return say({ kind: 'missing-export' });
      const trace: number[] = [];
      let random = randomAt < 0 ? undefined : given.seededRandom(seed + stream);
      if (random && firstDraws !== undefined)
        random = traced(random, parse(`[${firstDraws}]`) as number[], trace);

      let isOdd = watch.log !== undefined;
      results = [];
      for (let done = 0; done < count; done++) {
        const args = isThawed ? (parse(json) as unknown[]) : frozen;
        if (random) args[randomAt] = random;
        try {
          results[done] = apply(target, undefined, args);
        } catch (error) {
          if (!isThawed || !(error instanceof RealRangeError) || !changeIn(args)) throw error;
        }
        const change = isThawed && changeIn(args);
        if (change) return change;
        isOdd ||= hasStrayItems(results[done]);
      }
      if (firstDraws !== undefined) results[count] = trace;
      return isOdd ? spell() : results;
    }

    return (count, stream, firstDraws) =>
      guard(() => {
        const logged = watch.log?.length;
        try {
          return run(false, count, stream, firstDraws);
        } catch (error) {
          // Code may change an argument and put it back, so it gets a second try on a copy that can be changed.
          if (!(error instanceof RealTypeError)) throw error;
          if (watch.log !== undefined) watch.log.length = logged ?? 0;
          return run(true, count, stream, firstDraws);
        }
      });
  }

  const givenExports = { ...given, __esModule: true };
  return {
    prepare,
    spell: () => guard(spell),
    load: (program, name) =>
      guard(() => {
        exports = link(parse(program) as Program, givenExports, (module) => evaluate(scriptName(module)))(
          name,
        );
        return '';
      }),
    watch: () => {
      watch.log = [];
      return '';
    },
    report: () => stringify({ log: watch.log, sharesRows: sharesRows(results[0]) }),
  };
}
