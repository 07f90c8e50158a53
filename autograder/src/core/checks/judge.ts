import type { Fairness, Tally } from './declare/checks.ts';
import { expectsThrow } from './declare/expected.ts';
import { matches } from './differences.ts';
import { isRunaway, type Outcome, type Runner } from './runner.ts';
import { type Histogram, isSuspicious, isUnfair } from './statistics.ts';
import { type ReadyCase, type ReadyCheck, takesRandom } from './suite.ts';

/** The evidence that a case failed. */
export type Evidence =
  /** One call gave this. */
  | { readonly type: 'call'; readonly testCase: ReadyCase; readonly outcome: Outcome }
  /** One of many sampled calls gave this, so it cannot be had again on its own. */
  | { readonly type: 'sample'; readonly testCase: ReadyCase; readonly outcome: Outcome }
  | {
      readonly type: 'unfair';
      readonly testCase: ReadyCase;
      readonly tally: Tally;
      readonly histogram: Histogram;
    }
  /** A plain test failed, and this is one of its calls. `problem` is the test's own, if no call is wrong in itself. */
  | {
      readonly type: 'test';
      readonly testCase: ReadyCase;
      readonly outcome: Outcome;
      readonly problem?: string;
    }
  /** The same call gave two results. */
  | { readonly type: 'unsteady'; readonly testCase: ReadyCase }
  /** Its result was right, until a later call changed it. */
  | { readonly type: 'overwritten'; readonly testCase: ReadyCase };

export type FailedCheck = ReadyCheck & { readonly evidence: Evidence };

const MAX_ROUNDS = 6;
const MAX_REMEMBERED = 200;

/** Whether an outcome is positive evidence of the right behaviour. */
export function passes(testCase: ReadyCase, outcome: Outcome): boolean {
  const { expected, accepted } = testCase;
  if (typeof outcome !== 'string') {
    return (
      expectsThrow(expected) &&
      outcome.kind === 'threw' &&
      outcome.isRangeError === true &&
      !outcome.whileLoading
    );
  }
  if (accepted.has(outcome)) return true;
  if (!matches(expected, JSON.parse(outcome))) return false;
  if (accepted.size < MAX_REMEMBERED) accepted.add(outcome);
  return true;
}

export function addOutcomes(histogram: Histogram, outcomes: readonly string[], times: number): void {
  for (const outcome of outcomes) histogram.set(outcome, (histogram.get(outcome) ?? 0) + times);
}

/** Samples in rounds, each as large as all before it, until the counts look fair or are proven unfair. */
export function judgeFairness(
  runner: Runner,
  testCase: ReadyCase,
  { samples, tallies }: Fairness,
): Evidence | undefined {
  let counted = tallies.map((tally) => ({ tally, histogram: new Map<string, number>() }));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const results = runner.sample(testCase.call, samples * 2 ** Math.max(0, round - 1), round);
    if (!(results instanceof Map)) return { type: 'sample', testCase, outcome: results };
    for (const [outcome, times] of results) {
      if (!passes(testCase, outcome)) return { type: 'sample', testCase, outcome };
      const result = JSON.parse(outcome) as never;
      for (const { tally, histogram } of counted) addOutcomes(histogram, tally.of(result), times);
    }
    const unfair = counted.find(({ tally, histogram }) => isUnfair(histogram, tally.outcomes));
    if (unfair !== undefined) return { type: 'unfair', testCase, ...unfair };
    counted = counted.filter(({ tally, histogram }) => isSuspicious(histogram, tally.outcomes, round));
    if (counted.length === 0) break;
  }
  return undefined;
}

/** Runs a check's cases, and gives the first that fails. Sampling is slow, so it comes last. */
export function findEvidence(runner: Runner, cases: readonly ReadyCase[]): Evidence | undefined {
  if (cases[0].test) return cases[0].test(runner);
  const giving = cases.filter(({ expected }) => !expectsThrow(expected));
  const calls = giving.map(({ call }) => call);
  const firstWrong = (results: readonly string[] | undefined): ReadyCase | undefined =>
    results && giving.find((testCase, index) => !passes(testCase, results[index]));

  // Most code is right, so the cases that expect a result are first tried in one go.
  const hurried = calls.length > 1 ? runner.callEach(calls, 'hurried') : undefined;
  const together = new Map(
    firstWrong(hurried) ? [] : hurried?.map((result, index) => [giving[index], result]),
  );
  let last: Outcome | undefined;
  for (const testCase of cases) {
    last = together.get(testCase);
    if (last !== undefined) continue;
    last = runner.call(testCase.call);
    if (!passes(testCase, last)) return { type: 'call', testCase, outcome: last };
  }
  const overwritten =
    calls.length > 1 && together.size === 0 && firstWrong(hurried ?? runner.callEach(calls, 'patient'));
  if (overwritten) return { type: 'overwritten', testCase: overwritten };
  // The same draws must give the same result, or else chance comes from somewhere other than `random`.
  const testCase = cases[cases.length - 1];
  if (typeof last === 'string' && takesRandom(testCase.call) && runner.call(testCase.call) !== last) {
    return { type: 'unsteady', testCase };
  }
  for (const each of cases) {
    const evidence = each.fair && judgeFairness(runner, each, each.fair);
    if (evidence !== undefined) return evidence;
  }
  return undefined;
}

export function failedAmong(runner: Runner, checks: readonly ReadyCheck[]): FailedCheck[] {
  return checks.flatMap((ready) => {
    const evidence = findEvidence(runner, ready.cases);
    return evidence === undefined ? [] : [{ ...ready, evidence }];
  });
}

export function hangs({ evidence }: FailedCheck): boolean {
  return 'outcome' in evidence && isRunaway(evidence.outcome);
}

export function timedOut({ evidence }: Pick<FailedCheck, 'evidence'>): boolean {
  return 'outcome' in evidence && typeof evidence.outcome !== 'string' && evidence.outcome.kind === 'timeout';
}
