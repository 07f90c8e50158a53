// Runs an instructor's Vitest files in Node. Each call of the stage's functions goes to a `Runner`, and so into the sandbox.
import { constants, type Context, createContext, runInContext } from 'node:vm';
import { type MadeCall, readyTest, type TestRun } from '../../core/checks/plain-test.ts';
import { type Call, FROM_A_TEST, type Runner } from '../../core/checks/runner.ts';
import type { PlainTest } from '../../core/checks/suite.ts';
import type { PackedTests, TestFile } from '../../core/pack.ts';
import type { start, TestHost } from './realm.ts';

/** How many calls a test may make on the reference. On other code, it may make several times as many as it did there. */
const MAX_CALLS = 5000;
const MORE_CALLS = { times: 10, plus: 200 };

export type NamedRun = TestRun & {
  readonly titles: readonly string[];
  /** The same titles may be used twice, so this counts them too. */
  readonly key: string;
};

/** `error` stopped the whole file. `outside` are the calls that belong to no one test, such as those of `beforeAll`. */
export type FileRun = {
  readonly tests: NamedRun[];
  readonly outside: MadeCall[];
  readonly skipped: string[];
  readonly error?: string;
};

type Realm = { context: Context; start: typeof start; files: Map<string, Parameters<typeof start>[0]> };

/** Vitest takes a moment to load, so a realm is used again, unless its last run was cut short. */
const idleRealms = new WeakMap<PackedTests, Realm>();

/** A test may leave a promise behind that wrong code breaks. Only the grader's own promises may end the process. */
function spareTests(reason: unknown, promise: unknown): void {
  if (promise instanceof Promise) throw reason;
}

function takeRealm(packed: PackedTests): Realm {
  const idle = idleRealms.get(packed);
  idleRealms.delete(packed);
  if (idle) return idle;
  process.off('unhandledRejection', spareTests).on('unhandledRejection', spareTests);
  // Its promises run when it is asked, so grading need not wait for them.
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
  return { context, start: runInContext(packed.realm, context) as typeof start, files: new Map() };
}

/** A call whose draws come from the test. It keeps them, so that it can be made again. */
function make(runner: Runner, call: Call, random: (n: number) => number): MadeCall & { identities: string } {
  const draws: number[] = [];
  let [isOpen, identities] = [true, ''];
  const test: Call['test'] = {
    draw: (index, n) => (isOpen && index === draws.length ? (draws[index] = random(n)) : (draws[index] ?? 0)),
    identify: (found) => (identities = found),
  };
  const outcome = runner.call({ ...call, test });
  isOpen = false;
  return { call: { ...call, test }, outcome, identities };
}

export function runFile(packed: PackedTests, file: Omit<TestFile, 'skipped'>, runner: Runner): FileRun {
  const realm = takeRealm(packed);
  const outside: MadeCall[] = [];
  const tests: { titles: string[]; key: string; calls: MadeCall[] }[] = [];
  let [calls, limit] = [outside, MAX_CALLS];
  // The test could catch what is thrown through it. The grader's own errors must get out.
  const escaped: unknown[] = [];
  const host: TestHost = {
    functions: packed.functions,
    call(fn, args, random) {
      if (escaped.length > 0) throw new Error('the grader has stopped');
      if (calls.length >= limit) throw new Error(`the test was stopped after ${limit} calls`);
      try {
        const made = make(
          runner,
          { fn, args, seed: FROM_A_TEST, size: args.length + file.resultSize },
          random,
        );
        calls.push(made);
        return made;
      } catch (error) {
        escaped.push(error);
        throw new Error('the grader has stopped', { cause: error });
      }
    },
    begin(titles) {
      // A test that is retried begins again.
      if (calls !== outside) tests.pop();
      const name = JSON.stringify(titles);
      const key = name + tests.filter((each) => each.key.startsWith(name)).length;
      const known = file.tests.find((each) => each.key === key);
      [calls, limit] = [[], known ? MORE_CALLS.times * known.calls + MORE_CALLS.plus : MAX_CALLS];
      tests.push({ titles: [...titles], key, calls });
    },
    end() {
      const number = calls === outside ? undefined : tests.length - 1;
      [calls, limit] = [outside, MAX_CALLS];
      return number;
    },
  };

  if (!realm.files.has(file.path))
    realm.files.set(file.path, runInContext(`(require) => {${file.script}}`, realm.context) as never);
  const outcome = realm.start(realm.files.get(file.path)!, host);
  runInContext('', realm.context);
  if (escaped.length > 0) throw escaped[0];
  if (outcome.tests || outcome.error) idleRealms.set(packed, realm);
  const { tests: ended = [], error = outcome.tests ? undefined : 'it waits for something that never comes' } =
    outcome;
  return {
    tests: ended.flatMap(({ number, problem }) =>
      number === undefined ? [] : [{ ...tests[number], problem }],
    ),
    outside,
    skipped: [...outcome.skipped],
    error: error ?? ended.find(({ number }) => number === undefined)?.problem ?? undefined,
  };
}

/** A pack's tests as checks. A file runs whole and in order, as under Vitest, once for each runner. */
export function plainTestsOf(packed: PackedTests | undefined): PlainTest[] {
  return (packed?.files ?? []).flatMap((file) => {
    const runs = new WeakMap<Runner, FileRun>();
    return file.tests.map(({ key, check, args }): PlainTest => {
      function run(runner: Runner): TestRun {
        if (!runs.has(runner)) runs.set(runner, runFile(packed!, file, runner));
        const { tests, outside, error = 'the test did not run to its end' } = runs.get(runner)!;
        const own = tests.find((each) => each.key === key) ?? { problem: error, calls: [] };
        return { problem: own.problem, calls: [...outside, ...own.calls] };
      }
      return (expect) => readyTest({ check, args, run }, expect);
    });
  });
}
