import type { Check } from '../checks/declare/checks.ts';
import type { Failure } from '../checks/failure.ts';
import { type Evidence, type FailedCheck, hangs, passes } from '../checks/judge.ts';
import { type Fault, isRunaway, type Observation, type Runner } from '../checks/runner.ts';
import { type Catalogue, type Cause, diagnose } from './diagnose.ts';
import { explain, type StageContext } from './explain.ts';
import { Shrinker } from './shrink.ts';

/** Faults that no smaller input and no log would make any clearer. */
function speaksForItself(fault: Fault): boolean {
  return fault.whileLoading === true || ['todo', 'missing-export', 'timeout'].includes(fault.kind);
}

/** Turns the evidence that a check failed into a failure that teaches. It never changes a verdict. */
export class Tutor {
  readonly #setting: StageContext;
  readonly #shrinker: Shrinker;

  constructor(setting: StageContext) {
    this.#setting = setting;
    this.#shrinker = new Shrinker(setting.suite);
  }

  /** Each failed check's failure, by id, with the likely cause where there is one. */
  explainAll(
    runner: Runner,
    failed: readonly FailedCheck[],
    catalogueOf: (fn: string) => Catalogue,
  ): Record<string, Failure> {
    // Watching a runaway is slow, so one explanation serves all of a function's checks. Visible ones come first.
    const runaways = new Map<string, Failure>();
    const explained = failed.map((each): [string, Failure] => {
      const { check, finding } = each;
      const known = hangs(each) ? runaways.get(check.fn) : undefined;
      const failure = known ? { ...known, rule: check.rule } : this.explain(runner, check, finding);
      if (hangs(each)) runaways.set(check.fn, failure);
      return [check.id, failure];
    });

    const causes = new Map<string, Cause | undefined>();
    const withCause = (failure: Failure): Failure => {
      const fn = failure.function;
      if (failure.example === undefined || runaways.has(fn)) return failure;
      if (!causes.has(fn)) causes.set(fn, diagnose(this.#setting.suite, fn, catalogueOf(fn), runner));
      const cause = causes.get(fn);
      return cause === undefined ? failure : { ...failure, cause };
    };
    return Object.fromEntries(explained.map(([id, failure]) => [id, withCause(failure)]));
  }

  explain(runner: Runner, check: Check, found: Evidence): Failure {
    const { finding, seen } =
      found.type === 'call' ? this.#lookCloser(runner, check, found) : { finding: found };
    const failure = explain(this.#setting, check.rule, finding, seen);
    const fault = 'outcome' in finding && typeof finding.outcome !== 'string' ? finding.outcome : undefined;
    const place = fault && runner.locate(finding.trial.call, fault);
    return place === undefined ? failure : { ...failure, place };
  }

  /** Shrinks the input, then calls fresh code with it: so the log holds nothing from any other case. */
  #lookCloser(
    runner: Runner,
    check: Check,
    found: Extract<Evidence, { type: 'call' }>,
  ): { finding: Evidence; seen?: Observation } {
    if (typeof found.outcome !== 'string' && speaksForItself(found.outcome)) return { finding: found };
    if (isRunaway(found.outcome)) return { finding: found, seen: runner.observe(found.trial.call) };

    for (const finding of new Set([this.#shrinker.shrink(runner, check, found), found])) {
      const seen = runner.observe(finding.trial.call);
      if (passes(finding.trial, seen.outcome)) continue;
      return { finding: isRunaway(seen.outcome) ? finding : { ...finding, outcome: seen.outcome }, seen };
    }
    // Fresh code gets it right, so an earlier call left something behind.
    return { finding: { type: 'unsteady', trial: found.trial } };
  }
}
