// This code runs beside the student's, inside the sandbox. It knows arguments, and never an expected value.
import * as given from '@tilework/engine';
import { type Exports, type Factory, link, LinkError } from '@tilework/engine/kit/assembly/link';
import { type Program, scriptName } from '@tilework/engine/kit/assembly/program';
import { RANDOM } from '../../checks/declare.ts';
import type { Fault } from '../../checks/runner.ts';
import { encode, sharesRows } from './encode.ts';
import { installGlobals } from './globals.ts';

/** Everything crosses the boundary as text. A fault is `!` and its JSON. */
export type Harness = {
  /** Loads a stage's module from a program, given as JSON. Gives a fault, or else nothing. */
  load: (program: string, name: string) => string;
  /**
   * Readies a call. With no count, it gives one result. Otherwise it gives a line for each different result:
   * how often it came up, a space, and the result.
   */
  prepare: (fn: string, args: string, seed: string) => (count?: number, round?: number) => string;
  /** Starts to watch closely. */
  watch: () => string;
  /** What was seen since then, as JSON. */
  report: () => string;
};

const { parse, stringify } = JSON;
const { create, freeze, values } = Object;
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

export function boot(evaluate: (script: string) => Factory): Harness {
  const watch = installGlobals();
  let exports: Exports = {};
  let lastResult: unknown;

  /** Runs student code, and turns whatever goes wrong into a fault. */
  function guard(work: () => string): string {
    watch.mathRandom = undefined;
    let text: string;
    try {
      text = work();
    } catch (error) {
      text = say(faultOf(error));
    }
    return watch.mathRandom === undefined ? text : say({ kind: 'math-random', stack: watch.mathRandom });
  }

  function prepare(fn: string, json: string, seed: string): ReturnType<Harness['prepare']> {
    const frozen = (parse(json) as unknown[]).map(deepFreeze);
    const randomAt = frozen.indexOf(RANDOM);

    /** Frozen arguments need no copy and no inspection, as any change to them throws. */
    function callFrozen(target: () => unknown, random: unknown): string {
      if (randomAt >= 0) frozen[randomAt] = random;
      return encode((lastResult = apply(target, undefined, frozen)));
    }

    /** Code may change an argument and put it back, so a throw is tried again on a copy that can be changed. */
    function callThawed(target: () => unknown, random: unknown): string {
      const args = parse(json) as unknown[];
      const changed = (): string | undefined => {
        if (randomAt >= 0) args[randomAt] = RANDOM;
        const after = encode(args);
        return after === json ? undefined : say({ kind: 'changed-argument', message: after });
      };
      if (randomAt >= 0) args[randomAt] = random;
      try {
        const text = encode((lastResult = apply(target, undefined, args)));
        return changed() ?? text;
      } catch (error) {
        const fault = error instanceof RealRangeError ? changed() : undefined;
        if (fault === undefined) throw error;
        return fault;
      }
    }

    function run(callOnce: typeof callFrozen, count: number | undefined, round: number | undefined): string {
      const target = exports[fn] as () => unknown;
      if (typeof target !== 'function') return say({ kind: 'missing-export' });
      const random =
        randomAt < 0 ? undefined : given.seededRandom(count === undefined ? seed : `${seed}/${round}`);
      if (count === undefined) return callOnce(target, random);
      const counts = create(null) as Record<string, number | undefined>;
      for (let done = 0; done < count; done++) {
        const text = callOnce(target, random);
        if (text[0] === '!') return text;
        counts[text] = (counts[text] ?? 0) + 1;
      }
      let lines = '';
      for (const text in counts) lines += `${counts[text]} ${text}\n`;
      return lines;
    }

    return (count, round) =>
      guard(() => {
        const logged = watch.log?.length;
        try {
          return run(callFrozen, count, round);
        } catch (error) {
          if (!(error instanceof RealTypeError)) throw error;
          if (watch.log !== undefined) watch.log.length = logged ?? 0;
          return run(callThawed, count, round);
        }
      });
  }

  return {
    prepare,
    load: (program, name) =>
      guard(() => {
        const engine = link(parse(program) as Program, { ...given, __esModule: true }, (module) =>
          evaluate(scriptName(module)),
        );
        exports = engine(name);
        return '';
      }),
    watch: () => {
      watch.log = [];
      return '';
    },
    report: () => stringify({ log: watch.log, sharesRows: sharesRows(lastResult) }),
  };
}
