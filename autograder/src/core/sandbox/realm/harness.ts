// This code runs beside the student's, inside the sandbox. It knows arguments, and never an expected value.
import * as given from '@tilework/engine';
import { encode } from '@tilework/engine/assembly/encode';
import type { Fault } from '@tilework/engine/assembly/fault';
import {
  type Caller,
  exported,
  guard,
  prepareArguments,
  RANDOM_ARGUMENT,
} from '@tilework/engine/assembly/guard';
import { type Exports, type Factory, link } from '@tilework/engine/assembly/link';
import { type Module, type Program, scriptName } from '@tilework/engine/assembly/program';
import { FROM_A_TEST, type TestLink } from '../../checks/runner.ts';
import type { Driver, Drivers, DriverHost, Picture } from '../../labs/driver.ts';
import { chargeForLongLists } from './built-ins.ts';
import { FUEL_BETWEEN_ASKING, loaderOf, patiently, PENDING } from './driving.ts';
import { installGlobals } from './globals.ts';
import { identitiesIn } from './identity.ts';
import { hasStrayItems, sharesRows } from './inspect.ts';
import { type TracePlan, Tracer } from '../../tracing/tracer.ts';

/**
 * How many calls to make, and the name of their stream of draws. With `firstDraws`, such as `2,0`, the one call
 * starts with those, and its result is followed by its trace: each `n` that it asked for, and the number drawn.
 */
export type CallOptions = [count?: number, stream?: string, firstDraws?: string];

/** A program without its code, and whether that code `mayHideChanges`. */
export type ProgramOutline = Program & { readonly mayHide: boolean };

/** Only text and plain data cross the boundary. A fault is `!` and its JSON. */
export type Harness = {
  /** Makes work on long lists cost fuel. Only the sandbox asks for this. */
  meter: () => void;
  /** Whether a lab's driver wants the promise that is running to be stopped. Any text means yes. */
  isStuck: () => string;
  /** Loads a stage's module from an outline, given as JSON. Gives a fault, or else nothing. */
  load: (program: string, name: string) => string;
  /** Readies a call. It gives a fault, or the list of results, or that list as text. `isKept` numbers it for `callEach`. */
  prepare: (
    fn: string,
    args: string,
    seed: string,
    isKept?: number,
  ) => (...request: CallOptions) => string | unknown[];
  /** Makes each of the prepared calls with these numbers, such as `3,4,5`, and only then reads their results. */
  callEach: (numbers: string) => string | unknown[];
  /** The last list of results as JSON that hides nothing, one a line. */
  spell: () => string;
  /** The reply of a call that gave `PENDING`. */
  settled: () => string;
  /** Starts to watch closely, until the next `load`. */
  watch: () => string;
  /** What was seen since then, as JSON. */
  report: () => string;
  /** Gives instrumented code its hooks, under a `TracePlan` in JSON. It comes before `load`. */
  trace: (plan: string) => string;
  /** The `Recording` of the call since then, as JSON. */
  recording: () => string;
};

const { parse, stringify } = JSON;

/** A story shows no more pictures than this. */
const PICTURES_MADE_LATER = 8;

function say(fault: Fault): string {
  return `!${stringify(fault)}`;
}

function traced(fair: given.Random, firstDraws: readonly number[], trace: number[]): given.Random {
  return (n) => {
    const fresh = fair(n);
    const first = trace.length < 2 * firstDraws.length ? firstDraws[trace.length / 2] : n;
    trace[trace.length] = n;
    return (trace[trace.length] = first < n ? first : fresh);
  };
}

function watched(target: unknown, tracer: Tracer): unknown {
  return (...args: unknown[]): unknown => {
    args.forEach((value, index) => tracer.begin(value, `${index}`));
    return (target as (...args: unknown[]) => unknown)(...args);
  };
}

/** The function as a test calls it. `fair` only refuses an `n` that no `random` takes. */
function forTest(target: unknown, test: TestLink, fair: given.Random | undefined): unknown {
  return (...args: unknown[]): unknown => {
    let drawn = 0;
    const random: given.Random = (n) => (fair!(n), test.draw(drawn++, n));
    const result = exported(target)(...(args.map((arg) => (fair && arg === fair ? random : arg)) as never[]));
    test.identify(identitiesIn({ args, result }));
    return result;
  };
}

/** A lab has `drivers`, which are called in place of its exports. */
export function boot(evaluate: (script: string) => Factory, test: TestLink, drivers?: Drivers): Harness {
  const watch = installGlobals();
  let exports: Exports = {};
  let mayHide = false;
  let results: unknown[] = [];
  let tracer: Tracer | undefined;
  let loadLab: DriverHost['load'];
  let settled = PENDING;
  let fuelUsed = 0;
  const pictures: (Picture | (() => Picture))[] = [];
  /** Each prepared call, in the order in which they came. */
  const prepared: (() => unknown)[] = [];

  function spell(): string {
    let lines = '';
    for (let index = 0; index < results.length; index++) lines += `${encode(results[index])}\n`;
    return lines;
  }

  function show(picture: Picture | (() => Picture)): void {
    const old = pictures.push(picture) - 1 - PICTURES_MADE_LATER;
    if (typeof pictures[old] === 'function') pictures[old] = { shapes: [], notes: [] };
  }

  function drive(driver: Driver, json: string): string {
    fuelUsed = 0;
    const steps = driver.run(
      { load: loadLab, show: watch.log && show, fuelUsed: () => fuelUsed },
      ...(parse(json) as never),
    );
    const advance = (): string | undefined =>
      guard(() => {
        const { done, value } = steps.next();
        results = [value];
        return done ? spell() : undefined;
      }, say);
    if (mayHide || driver.prepare)
      void patiently(advance, () => results[0]).then((reply) => (settled = reply));
    else for (let reply = advance(); ; reply = advance()) if (reply !== undefined) return reply;
    return (settled = PENDING);
  }

  function prepare(fn: string, json: string, seed: string, isKept?: number): ReturnType<Harness['prepare']> {
    if (drivers) return () => drive(drivers[fn], json);
    const withArguments = prepareArguments(json);
    const takesRandom = json.includes(stringify(RANDOM_ARGUMENT));

    const once = (call: Caller): unknown =>
      call(exports[fn], takesRandom ? given.seededRandom(seed) : undefined);
    if (isKept) prepared.push(() => withArguments(once, mayHide));

    function run(call: Caller, count = 1, stream = '', firstDraws?: string): string | unknown[] {
      let target = tracer ? watched(exports[fn], tracer) : exports[fn];
      const trace: number[] = [];
      let random = takesRandom ? given.seededRandom(seed + stream) : undefined;
      if (random && firstDraws !== undefined)
        random = traced(random, parse(`[${firstDraws}]`) as number[], trace);
      if (seed === FROM_A_TEST) target = forTest(target, test, random);
      let isOdd = watch.log !== undefined;
      results = [];
      for (let done = 0; done < count; done++) {
        results[done] = call(target, random);
        isOdd ||= hasStrayItems(results[done]);
      }
      if (firstDraws !== undefined) results[count] = trace;
      return isOdd ? spell() : results;
    }

    return (count, stream, firstDraws) => {
      const logged = watch.log?.length ?? 0;
      const attempt = (call: Caller): string | unknown[] => {
        // A second attempt starts the log again.
        if (watch.log !== undefined) watch.log.length = logged;
        return run(call, count, stream, firstDraws);
      };
      return guard(() => withArguments(attempt, mayHide), say);
    };
  }

  function callEach(numbers: string): string | unknown[] {
    if (drivers) throw new Error('a lab is driven one case at a time');
    const wanted = parse(`[${numbers}]`) as number[];
    results = [];
    for (let index = 0; index < wanted.length; index++) results[index] = prepared[wanted[index]]();
    for (let index = 0; index < wanted.length; index++) if (hasStrayItems(results[index])) return spell();
    return results;
  }

  const factories = new Map<Module, Factory>();
  function evaluateOnce(module: Module, globals: object): Factory {
    Object.assign(globalThis, globals);
    if (!factories.has(module)) factories.set(module, evaluate(scriptName(module)));
    return factories.get(module)!;
  }

  for (const driver of Object.values(drivers ?? {})) void driver.prepare?.();
  const givenExports = { ...given, __esModule: true };
  return {
    meter: chargeForLongLists,
    isStuck: () => {
      fuelUsed += FUEL_BETWEEN_ASKING;
      return Object.values(drivers ?? {}).some((driver) => driver.isStuck?.()) ? 'yes' : '';
    },
    prepare,
    callEach: (numbers) => guard(() => callEach(numbers), say),
    spell: () => guard(spell, say),
    load: (program, name) =>
      guard(() => {
        const outline = parse(program) as ProgramOutline;
        [watch.log, results, pictures.length] = [undefined, [], 0];
        // A traced call must run only once, so it gets copies from the start.
        mayHide = outline.mayHide || tracer !== undefined;
        if (drivers) loadLab = loaderOf(outline, name, evaluateOnce);
        else exports = link(outline, givenExports, (module) => evaluate(scriptName(module)))(name);
        return '';
      }, say),
    settled: () => settled,
    watch: () => {
      watch.log = [];
      return '';
    },
    trace: (plan) => {
      Object.assign(globalThis, { $trace: (tracer = new Tracer(parse(plan) as TracePlan)) });
      return '';
    },
    recording: () => stringify(tracer?.recording()),
    report: () =>
      stringify({
        log: watch.log,
        sharesRows: sharesRows(results[0]),
        pictures: pictures.map((each) => (typeof each === 'function' ? each() : each)),
      }),
  };
}
