// Runs a test file with Vitest's own runner, where Node is not at hand: a student's tests, and a stage's plain tests.
import './globals.ts';
import { chai, type ExpectStatic, GLOBAL_EXPECT } from '@vitest/expect';
import * as runner from '@vitest/runner';
import { checkCount, createExpect, judged, resetExpect, UNAVAILABLE, vi } from './expect.ts';
import { MAX_TESTS } from './types.ts';

export type TestOutcome = {
  readonly name: string;
  /** Why it failed, if it did. */
  readonly problem: string | null;
  readonly kind: 'unknown-matcher' | 'same-object' | 'test-throws' | null;
  /** How many matchers it called. */
  readonly assertions: number;
};

/** Is told of each test that runs. What `after` gives is added to the test's outcome. */
type Watcher<Seen> = {
  readonly before?: (titles: string[]) => void;
  readonly after: () => Seen;
  readonly skipped?: (title: string) => void;
};

/** Vitest's defaults. Only concurrent tests run one at a time, so that it is clear which test made a call. */
const CONFIG = {
  root: '',
  setupFiles: [],
  passWithNoTests: true,
  allowOnly: true,
  sequence: { seed: 0, hooks: 'stack', setupFiles: 'list' },
  maxConcurrency: 1,
  testTimeout: 5000,
  hookTimeout: 10_000,
  retry: 0,
  tags: [],
} as unknown as runner.VitestRunnerConfig;

const expect = createExpect();
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: expect, configurable: true });

/** Types are checked by the editor, so this has nothing to do. */
const anything: () => unknown = new Proxy(() => anything, { get: () => anything });
const VITEST = {
  ...runner,
  expect,
  chai,
  assert: chai.assert,
  should: chai.should,
  vi,
  vitest: vi,
  expectTypeOf: anything,
  assertType: anything,
  __esModule: true,
};

function testsIn(task: runner.Task): runner.Test[] {
  return task.type === 'test' ? [task] : task.tasks.flatMap(testsIn);
}

function titlesOf({ suite, name }: runner.Task): string[] {
  return [...(suite ? titlesOf(suite) : []), name];
}

function problemOf(
  error: { name?: string; message: string },
  isByIdentity: boolean,
): Pick<TestOutcome, 'problem' | 'kind'> {
  const { name, message } = error;
  if (name === UNAVAILABLE) return { problem: message, kind: 'unknown-matcher' };
  if (message === 'interrupted')
    return { problem: 'it does not end, or takes far too many steps', kind: 'test-throws' };
  const isJudged = name === 'AssertionError' || 'expected' in error;
  return isJudged
    ? { problem: message, kind: isByIdentity ? 'same-object' : null }
    : { problem: `it threw ${name}: ${message}`, kind: 'test-throws' };
}

/**
 * Gives the outcome of each test that is not skipped. `load` loads the file with this package for `vitest`. As in Vitest,
 * an error outside any test stops the whole file, and is thrown.
 */
export async function runTests<Seen extends object>(
  load: (vitest: object) => void,
  watcher: Watcher<Seen>,
): Promise<(TestOutcome & Seen)[]> {
  const seen = new Map<runner.Test, Seen & typeof judged>();
  const ownExpects = new Map<runner.Test, ExpectStatic>();
  let failure: { error: unknown } | undefined;
  const keepError =
    <Args extends unknown[]>(step: (...args: Args) => unknown) =>
    (...args: Args): void => {
      try {
        step(...args);
      } catch (error) {
        // The runner would keep only a copy of the error.
        failure ??= { error };
        throw error;
      }
    };

  const [file] = await runner.startTests(['test file'], {
    config: CONFIG,
    importFile: keepError(() => load(VITEST)),
    extendTaskContext(context) {
      const test = context.task;
      // A forgotten `only` should cost no points, so the other tests run too.
      for (let task: runner.Task | undefined = test; task; task = task.suite)
        if (task.mode === 'only') task.mode = 'run';
      const get = (): ExpectStatic =>
        ownExpects.get(test) ?? ownExpects.set(test, createExpect(test)).get(test)!;
      return Object.defineProperty(context, 'expect', { get });
    },
    onCollected([collected]) {
      const { length } = testsIn(collected).filter(({ mode }) => mode === 'run');
      if (length > MAX_TESTS)
        throw new Error(`the file has ${length} tests, and the checks run at most ${MAX_TESTS}. Remove some`);
    },
    onBeforeTryTask(test) {
      resetExpect(expect);
      Object.assign(judged, { count: 0, isByIdentity: false });
      watcher.before?.(titlesOf(test));
    },
    onAfterTryTask: (test) => checkCount(ownExpects.get(test) ?? expect),
    onTaskFinished: (test) => void seen.set(test, { ...watcher.after(), ...judged }),
  });
  if (failure) throw failure.error;
  const [outside] = file.tasks.length === 0 ? (file.result?.errors ?? []) : [];
  if (outside) throw Object.assign(new Error(outside.message), outside);

  return testsIn(file).flatMap((test) => {
    // A hook that fails before or after a group of tests fails them all.
    const errors = [test.result?.errors ?? []].flat();
    for (
      let suite: runner.Suite | undefined = test.suite ?? file;
      suite;
      suite = suite.suite ?? (suite === file ? undefined : file)
    )
      errors.push(...(test.mode === 'run' || !seen.has(test) ? (suite.result?.errors ?? []) : []));
    if (errors.length === 0 && test.result?.state !== 'pass') {
      watcher.skipped?.(test.name);
      return [];
    }
    const { count, isByIdentity, ...more } = seen.get(test) ?? {
      ...watcher.after(),
      count: 0,
      isByIdentity: false,
    };
    const isFailed = test.result?.state !== 'pass' || errors.length > (test.result.errors?.length ?? 0);
    const problem = isFailed ? problemOf(errors[0], isByIdentity) : { problem: null, kind: null };
    return [{ name: test.fullTestName ?? test.name, ...problem, assertions: count, ...(more as Seen) }];
  });
}
