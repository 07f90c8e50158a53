// Measures how much of a wrong function works. `score.ts` turns that into points.
import { mean } from '../averages.ts';
import type { Check } from '../checks/declare/checks.ts';
import { type FailedCheck, hangs, judgeFairness, passes, timedOut } from '../checks/judge.ts';
import { type Call, isRunaway, type Outcome, type Runner } from '../checks/runner.ts';
import { isPlain, judgedBy, type ReadyCase, type Suite } from '../checks/suite.ts';
import type { Credit } from '../checks/verdict.ts';
import { groupBy } from '../groups.ts';
import { idleResult } from '../labs/reference.ts';
import { shareOfChanges } from './script-share.ts';
import { doesNothing, needingWork } from './doing-nothing.ts';
import { oddSizeOf } from './odd-sizes.ts';

/** Code that has to be stopped is slow to try. After so many stops, its other cases count as wrong. */
const MAX_RUNAWAYS = 4;
/** Where calls are costly, a rule's play ends early: after the fewest cases, and once it has taken this much effort. */
const A_RULE = { fewest: 8, effort: 80 };
/** One slip spoils most of a lab's scripts. So a script counts for the steps that go right, up to this share. */
const MOST_OF_A_WRONG_SCRIPT = 0.75;

/** Code that is missing, or not begun, has nothing to measure. */
function isUnwritten({ evidence }: FailedCheck): boolean {
  if (!('outcome' in evidence) || typeof evidence.outcome === 'string') return false;
  return evidence.outcome.whileLoading === true || ['todo', 'missing-export'].includes(evidence.outcome.kind);
}

/** Tries one function that has failed a check. It makes each call only once. */
class Trial {
  /** Whether the clock stopped a call, so that the measure depends on the computer. */
  timedOut = false;
  readonly #suite: Suite;
  readonly #runner: Runner;
  readonly #fn: string;
  readonly #failed: readonly FailedCheck[];
  readonly #outcomes = new Map<Call, Outcome>();
  readonly #afforded = new Map<readonly ReadyCase[], ReadyCase[]>();
  #runaways = 0;

  constructor(suite: Suite, runner: Runner, failed: readonly FailedCheck[]) {
    this.#suite = suite;
    this.#runner = runner;
    this.#fn = failed[0].check.fn;
    this.#failed = failed;
    if (failed.some(hangs)) runner.expectHang?.(this.#fn);
  }

  credit(parameters: readonly string[]): Credit {
    const checks = this.#suite.checks.filter(({ check }) => check.fn === this.#fn);
    const { byRule, typical } = this.#suite.playOf(this.#fn);
    // Failed checks are only glanced at, since a lab that does nothing would otherwise play every script.
    const glanced = checks.flatMap(({ check, cases }) =>
      this.#hasFailed(check) ? cases.slice(0, 4) : cases,
    );
    if (this.#doesNothing([...typical, ...glanced])) return { shares: {}, isIdle: true };
    // A table of the visible cases does nothing in play. It keeps the checks that it passes, and no more.
    if (this.#doesNothing(typical))
      return { shares: Object.fromEntries(this.#failed.map(({ check }) => [check.id, 0])) };
    const measured = this.#measurable().map(({ check }) => {
      // A random script seldom meets a lab's rule, such as that for a win, so the written ones count too.
      const written = checks
        .filter((each) => this.#fn in this.#suite.drivers && each.check.rule === check.rule)
        .flatMap(({ cases }) => cases.filter(({ origin }) => origin === undefined));
      const cases = [
        ...this.#affordable(byRule[check.rule]).map((each) => judgedBy(check, each)),
        ...written,
      ];
      return [check.id, this.#share(cases)] as const;
    });
    const isRight = (each: ReadyCase): boolean => passes(each, this.#outcomeOf(each.call));
    const onlyOn =
      measured.length === this.#failed.length &&
      !this.#failed.some(isPlain) &&
      typical.every((each) => !this.#outcomes.has(each.call) || isRight(each)) &&
      this.#runaways === 0
        ? oddSizeOf(
            parameters,
            checks.flatMap((each) => (isPlain(each) ? [] : each.cases)),
            typical[0],
            isRight,
          )
        : undefined;
    return { shares: Object.fromEntries(measured), ...(onlyOn && this.#runaways === 0 && { onlyOn }) };
  }

  #hasFailed(check: Check): boolean {
    return this.#failed.some((each) => each.check === check);
  }

  #affordable(cases: readonly ReadyCase[]): ReadyCase[] {
    if (this.#afforded.has(cases)) return this.#afforded.get(cases)!;
    const limit = (this.#runner.effort ?? 0) + A_RULE.effort;
    const tried: ReadyCase[] = [];
    for (const each of cases) {
      if (tried.length >= A_RULE.fewest && (this.#runner.effort ?? 0) > limit) break;
      this.#outcomeOf(each.call);
      tried.push(each);
    }
    this.#afforded.set(cases, tried);
    return tried;
  }

  #outcomeOf(call: Call): Outcome {
    const known = this.#outcomes.get(call);
    if (known !== undefined) return known;
    if (this.#runaways >= MAX_RUNAWAYS) return { kind: 'endless-loop' };
    const outcome = this.#runner.call(call);
    this.#note(outcome);
    this.#outcomes.set(call, outcome);
    return outcome;
  }

  #note(outcome: Outcome): void {
    if (!isRunaway(outcome)) return;
    this.#runaways++;
    this.timedOut ||= outcome.kind === 'timeout';
  }

  #doesNothing(cases: readonly ReadyCase[]): boolean {
    const driver = this.#suite.drivers[this.#fn];
    if (driver === undefined) return doesNothing(cases, (call) => this.#outcomeOf(call));
    return cases.every(({ call }) => {
      const outcome = this.#outcomeOf(call);
      return typeof outcome !== 'string' || outcome === JSON.stringify(idleResult(driver, call));
    });
  }

  /** The failed checks whose fault single calls can show. Unfair chance and kept state look right one call at a time. */
  #measurable(): FailedCheck[] {
    const single = this.#failed.filter(({ evidence }) => 'outcome' in evidence);
    return this.#isUnfair() ? single.filter(({ cases }) => !cases.some(({ fair }) => fair)) : single;
  }

  /** A check ends at its first wrong result, before it samples. That must not hide a bias in the cases that work. */
  #isUnfair(): boolean {
    if (this.#failed.some(({ evidence }) => evidence.type === 'unfair')) return true;
    return this.#failed
      .flatMap(({ cases }) => cases)
      .some((each) => {
        if (each.fair === undefined || !passes(each, this.#outcomeOf(each.call))) return false;
        const evidence = judgeFairness(this.#runner, each, each.fair);
        if (evidence?.type === 'sample') this.#note(evidence.outcome);
        return evidence?.type === 'unfair';
      });
  }

  /** How often the function is right. Cases that are right with no work can lower this, but never raise it. */
  #share(cases: readonly ReadyCase[]): number {
    if (cases.length === 0) return 0;
    const driver = this.#suite.drivers[this.#fn];
    const rightness = (each: ReadyCase): number => {
      const outcome = this.#outcomeOf(each.call);
      if (passes(each, outcome)) return 1;
      if (driver === undefined || typeof outcome !== 'string') return 0;
      return (
        MOST_OF_A_WRONG_SCRIPT *
        shareOfChanges(each.expected, JSON.parse(outcome), idleResult(driver, each.call))
      );
    };
    const groups = [cases, driver ? [] : needingWork(cases)].filter((group) => group.length > 0);
    return Math.floor(100 * Math.min(...groups.map((group) => mean(group.map(rightness))))) / 100;
  }
}

/**
 * The credit of each function that has failed a check, and the functions that the clock stopped meanwhile. `start`
 * gives freshly loaded code. A driver that explains itself has no partly right results, so it is left out.
 */
export function measureCredit(
  suite: Suite,
  parameters: Readonly<Record<string, readonly string[]>>,
  failed: readonly FailedCheck[],
  start: () => Runner,
): { credit: Record<string, Credit>; stopped: string[] } {
  const credit: Record<string, Credit> = {};
  const stopped: string[] = [];
  for (const own of groupBy(failed, ({ check }) => check.fn)) {
    const { fn } = own[0].check;
    const count = suite.checks.filter(({ check }) => check.fn === fn).length;
    if (suite.drivers[fn]?.explainsItself || own.some(timedOut) || own.filter(isUnwritten).length === count)
      continue;
    const trial = new Trial(suite, start(), own);
    credit[fn] = trial.credit(parameters[fn] ?? []);
    if (trial.timedOut) stopped.push(fn);
  }
  return { credit, stopped };
}
