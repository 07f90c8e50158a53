import type { Fault } from '@tilework/engine/assembly/fault';
import type { Check } from '../checks/declare/checks.ts';
import type { Failure } from '../checks/failure.ts';
import { type Evidence, type FailedCheck, hangs, passes } from '../checks/judge.ts';
import { isRunaway, type Observation, type Runner } from '../checks/runner.ts';
import { Tree } from '../tree.ts';
import { type Catalogue, type Cause, diagnose } from './diagnose.ts';
import { explain, type StageContext } from './explain.ts';
import { Shrinker } from './shrink.ts';

/** Faults that no smaller input and no log would make any clearer. */
function speaksForItself(fault: Fault): boolean {
  return fault.whileLoading === true || ['todo', 'missing-export', 'timeout'].includes(fault.kind);
}

/** Turns the evidence that a check failed into a failure that teaches. It never changes a verdict. */
export class FailureDescriber {
  readonly #stage: StageContext;
  readonly #shrinker: Shrinker | undefined;

  constructor(stage: StageContext, { shrinks = true } = {}) {
    this.#stage = stage;
    this.#shrinker = shrinks ? new Shrinker(stage.suite) : undefined;
  }

  /**
   * Each failed check's failure, by id, with the likely cause where there is one. The visible ones are finished
   * first. So if `runner` has seen no hidden input, nothing of one can show in a visible failure.
   */
  explainAll(
    runner: Runner,
    failed: readonly FailedCheck[],
    catalogueOf: (fn: string) => Catalogue,
    stageCode: string,
  ): Record<string, Failure> {
    let tree: Tree | undefined;
    const calls = (fn: string, other: string): boolean =>
      (tree ??= Tree.of(stageCode))?.mentions(fn, other) ?? false;
    // Watching code that hangs is slow, so one explanation serves all of a function's checks.
    const hanging = new Map<string, Failure>();
    const causes = new Map<string, Cause | undefined>();
    const explainOne = (each: FailedCheck): Failure => {
      const { check, evidence } = each;
      if (!hangs(each)) return this.explain(runner, check, evidence);
      runner.expectHang?.(check.fn);
      const known = hanging.get(check.fn);
      const failure = known ? { ...known, rule: check.rule } : this.explain(runner, check, evidence);
      hanging.set(check.fn, failure);
      return failure;
    };
    const withCause = (failure: Failure): Failure => {
      const fn = failure.function;
      if (failure.example === undefined || hanging.has(fn) || this.#stage.suite.drivers[fn]?.explainsItself)
        return failure;
      if (!causes.has(fn)) causes.set(fn, diagnose(this.#stage.suite, fn, catalogueOf(fn), runner));
      const cause = causes.get(fn);
      // A function that calls a broken one may only seem to have a mistake of its own.
      const isInherited = (): boolean =>
        failed
          .map(({ evidence }) => evidence.testCase.call.fn)
          .some((other) => other !== fn && causes.get(other)?.id !== cause?.id && calls(fn, other));
      return cause === undefined || isInherited() ? failure : { ...failure, cause };
    };
    const explained = [false, true].flatMap((hidden) => {
      const group = failed.filter((each) => each.hidden === hidden);
      return group
        .map(explainOne)
        .map((failure, index) => [group[index].check.id, withCause(failure)] as const);
    });
    return Object.fromEntries(explained);
  }

  explain(runner: Runner, check: Check, found: Evidence): Failure {
    const { evidence, seen } =
      found.type === 'call' ? this.#lookCloser(runner, check, found) : { evidence: found };
    const failure = explain(this.#stage, check.rule, evidence, seen);
    const fault =
      'outcome' in evidence && typeof evidence.outcome !== 'string' ? evidence.outcome : undefined;
    const place = fault && runner.locate(evidence.testCase.call, fault);
    return place === undefined ? failure : { ...failure, place };
  }

  /** Shrinks the input, then calls fresh code with it: so the log holds nothing from any other case. */
  #lookCloser(
    runner: Runner,
    check: Check,
    found: Extract<Evidence, { type: 'call' }>,
  ): { evidence: Evidence; seen?: Observation } {
    if (typeof found.outcome !== 'string' && speaksForItself(found.outcome)) return { evidence: found };
    if (isRunaway(found.outcome)) return { evidence: found, seen: runner.observe(found.testCase.call) };

    for (const evidence of new Set([this.#shrinker?.shrink(runner, check, found) ?? found, found])) {
      const seen = runner.observe(evidence.testCase.call);
      if (passes(evidence.testCase, seen.outcome)) continue;
      return { evidence: isRunaway(seen.outcome) ? evidence : { ...evidence, outcome: seen.outcome }, seen };
    }
    // Fresh code gets it right, so an earlier call left something behind.
    return { evidence: { type: 'unsteady', testCase: found.testCase } };
  }
}
