// An instructor's Vitest test, as a hidden check.
import type { Check } from './declare/checks.ts';
import { IGNORED } from './declare/expected.ts';
import { type Evidence, passes } from './judge.ts';
import type { Call, Outcome, Runner } from './runner.ts';
import type { ReadyCase, ReadyCheck } from './suite.ts';

export type MadeCall = { readonly call: Call; readonly outcome: Outcome };

/** Why a test failed, in Vitest's words, or `null` if it passed. */
export type TestRun = { readonly problem: string | null; readonly calls: readonly MadeCall[] };

type RunnableTest = {
  readonly check: Check;
  /** The arguments of one call that it makes of its check's function. */
  readonly args: string;
  readonly run: (runner: Runner) => TestRun;
};

/** How far back to look for a call whose result is wrong. */
const CALLS_LOOKED_AT = 50;

/** A test may expect an error. Every other fault fails it, even if it catches that. */
function isFatal({ outcome }: MadeCall): boolean {
  return typeof outcome !== 'string' && (outcome.kind !== 'threw' || outcome.whileLoading === true);
}

/**
 * The test alone decides whether the check passes. `expect` gives what the stage wants of a call, and only chooses
 * the call to show: the latest that is wrong, or else the last one.
 */
export function readyTest({ check, args, run }: RunnableTest, expect: (call: Call) => unknown): ReadyCheck {
  const own = { call: { fn: check.fn, args, seed: '', size: args.length }, expected: IGNORED };

  function caseOf({ call }: MadeCall): ReadyCase {
    try {
      return { call, expected: expect(call), accepted: new Set(), test };
    } catch {
      // A test may pass what no generator would, and then the stage has no view of the result.
      return { call, expected: IGNORED, accepted: new Set(), test };
    }
  }

  function test(runner: Runner): Evidence | undefined {
    const { problem, calls } = run(runner);
    const fatal = calls.find(isFatal);
    if (problem === null && fatal === undefined) return undefined;
    const wrong =
      fatal ?? calls.slice(-CALLS_LOOKED_AT).findLast((made) => !passes(caseOf(made), made.outcome));
    const shown = wrong ?? calls.at(-1) ?? { call: own.call, outcome: runner.call(own.call) };
    return {
      type: 'test',
      testCase: caseOf(shown),
      outcome: shown.outcome,
      ...(!wrong && { problem: problem! }),
    };
  }

  return { check, hidden: true, cases: [{ ...own, accepted: new Set(), test }] };
}
