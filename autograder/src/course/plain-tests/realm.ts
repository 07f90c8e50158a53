// This code runs beside an instructor's test file, and never beside a student's code. It stands in for the stage's module.
import { type Random, seededRandom } from '@tilework/engine';
import { encode } from '@tilework/engine/assembly/encode';
import { RANDOM_ARGUMENT } from '@tilework/engine/assembly/guard';
import type { Outcome } from '../../core/checks/runner.ts';
import { runTests } from '../../core/labs/vitest/run.ts';
import { clone } from '../../core/sandbox/realm/clone.ts';
import { withIdentities } from '../../core/sandbox/realm/identity.ts';

/** The grader, as a test file sees it. */
export type TestHost = {
  /** The stage's functions. */
  readonly functions: readonly string[];
  readonly call: (fn: string, args: string, random: Random) => { outcome: Outcome; identities: string };
  /** A test begins. Its titles are those of its `describe` blocks from the outside in, and then its own. */
  readonly begin: (titles: string[]) => void;
  /** It ends. This gives its number. */
  readonly end: () => number | undefined;
};

/** For each test that ran, its number and why it failed, if it did. Or else the error that stopped the whole file. */
export type FileOutcome = {
  skipped: string[];
  tests?: { number?: number; problem: string | null }[];
  error?: string;
};

const ODD_VALUES = new Map([undefined, NaN, Infinity, -Infinity].map((value) => [String(value), value]));
const ERRORS = [RangeError, TypeError, ReferenceError, SyntaxError];

function decode(_: string, value: unknown): unknown {
  const odd = (value as { $odd?: string } | null)?.$odd;
  return odd !== undefined && ODD_VALUES.has(odd) ? ODD_VALUES.get(odd) : value;
}

function callThrough(host: TestHost, fn: string, args: unknown[]): unknown {
  const random = args.find((arg) => typeof arg === 'function') as Random | undefined;
  const json = encode(args.map((arg) => (random && arg === random ? RANDOM_ARGUMENT : arg)));
  const [, odd] = /"\$odd":"(.*?)"/.exec(json) ?? [];
  if (odd) throw new Error(`${fn} was given ${odd}, but only plain data and one random can be passed`);

  const thrown: unknown[] = [];
  const { outcome, identities } = host.call(fn, json, (n) => {
    try {
      return random!(n);
    } catch (error) {
      thrown.push(error);
      return 0;
    }
  });
  if (thrown.length > 0) throw thrown[0];
  if (typeof outcome === 'string') return withIdentities(args, JSON.parse(outcome, decode), identities);
  const [, name, message = outcome.kind] = /^(?:(\w+): )?(.+)?/s.exec(outcome.message ?? '')!;
  throw new (outcome.isRangeError ? RangeError : (ERRORS.find((type) => type.name === name) ?? Error))(
    message,
  );
}

/** Starts a file's tests. Their outcome is filled in once the promises have run. */
export function start(load: (require: (name: string) => object) => void, host: TestHost): FileOutcome {
  // A grade must not depend on the time or on luck.
  const seedRandom = (): void => {
    const random = seededRandom('test');
    Math.random = () => random(2 ** 32) / 2 ** 32;
  };
  seedRandom();
  Date.now = () => 0;
  const $stop = (): never => {
    throw new Error('a loop in the test does not end');
  };
  Object.assign(globalThis, { structuredClone: clone, $stop });

  const exports = host.functions.map(
    (fn) => [fn, (...args: unknown[]) => callThrough(host, fn, args)] as const,
  );
  const stage = { ...Object.fromEntries(exports), __esModule: true };
  const outcome: FileOutcome = { skipped: [] };
  runTests((vitest) => load((name) => (name === 'vitest' ? vitest : stage)), {
    before(titles) {
      seedRandom();
      host.begin(titles);
    },
    after: () => ({ number: host.end() }),
    skipped: (title) => outcome.skipped.push(title),
  }).then(
    (tests) => (outcome.tests = tests),
    (error?: Error) => (outcome.error = error?.message ?? 'it throws'),
  );
  return outcome;
}
