import type { Fairness, Tally } from './declare/checks.ts';
import { isMatcher } from './declare/expected.ts';
import { matches } from './differences.ts';
import { isRunaway, type Outcome, type Runner } from './runner.ts';
import { type Histogram, isSuspicious, isUnfair } from './statistics.ts';
import { type ReadyCase, type ReadyCheck, takesRandom } from './suite.ts';

/** The evidence that a case failed. */
export type Evidence =
  /** One call gave this. */
  | { readonly type: 'call'; readonly trial: ReadyCase; readonly outcome: Outcome }
  /** One of many sampled calls gave this, so it cannot be had again on its own. */
  | { readonly type: 'sample'; readonly trial: ReadyCase; readonly outcome: Outcome }
  | {
      readonly type: 'unfair';
      readonly trial: ReadyCase;
      readonly tally: Tally;
      readonly histogram: Histogram;
    }
  /** The same call gave two results. */
  | { readonly type: 'unsteady'; readonly trial: ReadyCase };

export type FailedCheck = ReadyCheck & { readonly finding: Evidence };

const MAX_ROUNDS = 6;
const MAX_REMEMBERED = 200;

/** Whether an outcome is positive evidence of the right behaviour. */
export function passes(trial: ReadyCase, outcome: Outcome): boolean {
  const { expected, accepted } = trial;
  if (typeof outcome !== 'string') {
    const mustThrow = isMatcher(expected) && expected.$matcher === 'throws';
    return mustThrow && outcome.kind === 'threw' && outcome.isRangeError === true && !outcome.whileLoading;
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
function judgeFairness(
  runner: Runner,
  trial: ReadyCase,
  { samples, tallies }: Fairness,
): Evidence | undefined {
  let counted = tallies.map((tally) => ({ tally, histogram: new Map<string, number>() }));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const results = runner.sample(trial.call, samples * 2 ** Math.max(0, round - 1), round);
    if (!(results instanceof Map)) return { type: 'sample', trial, outcome: results };
    for (const [outcome, times] of results) {
      if (!passes(trial, outcome)) return { type: 'sample', trial, outcome };
      const result = JSON.parse(outcome) as never;
      for (const { tally, histogram } of counted) addOutcomes(histogram, tally.of(result), times);
    }
    const unfair = counted.find(({ tally, histogram }) => isUnfair(histogram, tally.outcomes));
    if (unfair !== undefined) return { type: 'unfair', trial, ...unfair };
    counted = counted.filter(({ tally, histogram }) => isSuspicious(histogram, tally.outcomes, round));
    if (counted.length === 0) break;
  }
  return undefined;
}

/** Runs a check's cases, and gives the first that fails. Sampling is slow, so it comes last. */
export function findEvidence(runner: Runner, trials: readonly ReadyCase[]): Evidence | undefined {
  let last: Outcome | undefined;
  for (const trial of trials) {
    last = runner.call(trial.call);
    if (!passes(trial, last)) return { type: 'call', trial, outcome: last };
  }
  // The same draws must give the same result, or else chance comes from somewhere other than `random`.
  const trial = trials[trials.length - 1];
  if (typeof last === 'string' && takesRandom(trial.call) && runner.call(trial.call) !== last) {
    return { type: 'unsteady', trial };
  }
  for (const each of trials) {
    const finding = each.fair && judgeFairness(runner, each, each.fair);
    if (finding !== undefined) return finding;
  }
  return undefined;
}

export function failedAmong(runner: Runner, checks: readonly ReadyCheck[]): FailedCheck[] {
  return checks.flatMap((ready) => {
    const finding = findEvidence(runner, ready.cases);
    return finding === undefined ? [] : [{ ...ready, finding }];
  });
}

export function hangs({ finding }: FailedCheck): boolean {
  return 'outcome' in finding && isRunaway(finding.outcome);
}
