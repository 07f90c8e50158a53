import { wordOverwrite } from '@tilework/engine/assembly/fault';
import { clip } from '@tilework/engine/assembly/values';
import { RANDOM } from '../checks/declare/checks.ts';
import { type Difference, differences } from '../checks/differences.ts';
import type { Counts, Example, Failure, FailureKind, Part } from '../checks/failure.ts';
import type { Evidence } from '../checks/judge.ts';
import type { Observation } from '../checks/runner.ts';
import { totalOf } from '../checks/statistics.ts';
import { type Suite, takesRandom } from '../checks/suite.ts';
import { shapeOf } from './shape.ts';
import { inDriverWords } from './lab-failure.ts';
import { ValueDrawer } from './value-drawer.ts';
import { differenceText, type Wording, wordNoResult, wordResult } from './wording.ts';

/** What the wording of a failure needs to know about its stage. */
export type StageContext = {
  readonly suite: Suite;
  readonly file: string;
  /** The names of each function's parameters. */
  readonly parameters: Readonly<Record<string, readonly string[]>>;
};

const GENERAL_RULES: Partial<Record<FailureKind, string>> = {
  'changed-argument': '0.1',
  'math-random': '0.3',
  'keeps-state': '0.3',
};

/** Faults that are the same for every input, so that showing one would only distract. */
const WITHOUT_EXAMPLE: readonly FailureKind[] = ['todo', 'syntax', 'missing-file', 'missing-export'];
const MAX_COUNTS = 24;

/** The differences between two values, with a board's numbers also named by the letters that draw them. */
function drawnDifferences(drawer: ValueDrawer, expected: unknown, actual: unknown): Difference[] {
  return differences(expected, actual).map((difference) => {
    const [is, shouldBe] = [actual, expected].map((value) => drawer.cellText(value, difference.path));
    return is && shouldBe ? { ...difference, text: `is ${is}, but should be ${shouldBe}` } : difference;
  });
}

function countsOf({ tally, histogram }: Extract<Evidence, { type: 'unfair' }>): Counts {
  const seen = [...histogram].sort(([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1));
  if (seen.length > MAX_COUNTS) seen.splice(MAX_COUNTS / 2, seen.length - MAX_COUNTS);
  const never = Math.max(0, tally.outcomes - histogram.size);
  return { what: tally.what, total: totalOf(histogram), outcomes: tally.outcomes, seen, never };
}

function argumentName(parameters: readonly string[], index: number): string {
  return parameters[index] ?? `argument ${index + 1}`;
}

/** The arguments of an example's call, as a `Call` holds them. `RANDOM` goes back where the example leaves it out. */
export function argsOf({ args, seed }: Example, parameters: readonly string[]): string {
  const length = Object.keys(args).length + (seed === undefined ? 0 : 1);
  const names = Array.from({ length }, (_, index) => argumentName(parameters, index));
  return JSON.stringify(names.map((name) => (Object.hasOwn(args, name) ? args[name] : RANDOM)));
}

/** Puts evidence into words and pictures. `seen` is the failing call again, watched closely. */
export function explain(stage: StageContext, rule: string, evidence: Evidence, seen?: Observation): Failure {
  const { call, expected } = evidence.testCase;
  const { fn } = call;
  const drawer = new ValueDrawer(stage.suite.notations);
  const names = stage.parameters[fn];
  const named = (json: string): [string, unknown][] =>
    (JSON.parse(json) as unknown[]).map((value, index) => [argumentName(names, index), value]);
  const args = named(call.args).filter(([, value]) => value !== RANDOM);
  const given = args.flatMap(([name, value]) => drawer.parts(name, value));

  let wording: Wording;
  let shape: string | undefined;
  let drawn: { expected: Part[]; actual: Part[]; counts?: Counts } = { expected: [], actual: [] };
  if (evidence.type === 'unfair') {
    const how =
      evidence.histogram.size === 1
        ? `${evidence.tally.what} never changes`
        : 'some outcomes come up more often than others';
    wording = { kind: 'unfair', summary: `${fn} is not fair: ${how}.` };
    drawn.counts = countsOf(evidence);
  } else if (evidence.type === 'unsteady') {
    const summary = `${fn} gave different results for the same input. It keeps something from one call to the next.`;
    wording = { kind: 'keeps-state', summary };
  } else if (evidence.type === 'overwritten') {
    wording = { kind: 'keeps-state', summary: wordOverwrite(fn) };
  } else if (evidence.type === 'test' && evidence.problem !== undefined) {
    const summary = `${fn} does not do what a hidden test asks.`;
    wording = { kind: 'wrong-result', summary, detail: clip(evidence.problem, 600) };
    if (typeof evidence.outcome === 'string') drawn.actual = drawer.parts('', JSON.parse(evidence.outcome));
  } else if (typeof evidence.outcome === 'string') {
    const actual: unknown = JSON.parse(evidence.outcome);
    const found = drawnDifferences(drawer, expected, actual);
    const paths = found.map(({ path }) => path);
    wording = wordResult(fn, found, seen?.sharesRows ?? false);
    shape = wording.kind === 'wrong-result' ? shapeOf(expected, actual, args) : undefined;
    drawn = { expected: drawer.parts('', expected), actual: drawer.parts('', actual, paths) };
  } else if (evidence.outcome.kind === 'changed-argument') {
    wording = wordNoResult(fn, stage.file, evidence.outcome, expected);
    const after = new Map(named(evidence.outcome.message ?? '[]'));
    for (const [name, before] of args) {
      const found = drawnDifferences(drawer, before, after.get(name));
      if (found.length === 0) continue;
      wording.detail ??= `after the call, ${differenceText(name, found)}`;
      const paths = found.map(({ path }) => path);
      drawn.actual.push(...drawer.parts(name, after.get(name), paths));
    }
  } else {
    wording = wordNoResult(fn, stage.file, evidence.outcome, expected);
    drawn.expected = drawer.parts('', expected);
  }

  const log = seen !== undefined && seen.log.length > 0 && { log: seen.log };
  const example: Example = {
    args: Object.fromEntries(args),
    ...(takesRandom(call) && !call.test && { seed: call.seed }),
    given,
    ...drawn,
    legend: [...drawer.legend],
    ...log,
  };
  const isLoading =
    'outcome' in evidence && typeof evidence.outcome !== 'string' && evidence.outcome.whileLoading;
  const showsExample = !isLoading && !WITHOUT_EXAMPLE.includes(wording.kind);
  const failure = {
    ...wording,
    function: fn,
    rule: GENERAL_RULES[wording.kind] ?? rule,
    ...(shape && { shape }),
    ...(showsExample && { example }),
  };
  const { drivers, notations } = stage.suite;
  return fn in drivers
    ? inDriverWords(failure, drivers[fn], new ValueDrawer(notations), evidence, seen)
    : failure;
}
