import { RANDOM } from './declare.ts';
import { type Difference, differences } from './differences.ts';
import type { Counts, Example, Failure, FailureKind, Part } from './failure.ts';
import type { Finding } from './judge.ts';
import { Picture } from './picture.ts';
import type { Fault, Observation } from './runner.ts';
import { totalOf } from './statistics.ts';
import { type Suite, takesRandom } from './suite.ts';
import { clip, pathText } from './values.ts';

/** What the wording of a failure needs to know about its stage. */
export type Setting = {
  readonly suite: Suite;
  readonly file: string;
  /** The names of each function's parameters. */
  readonly parameters: Readonly<Record<string, readonly string[]>>;
};

type Wording = { kind: FailureKind; summary: string; detail?: string };

const GENERAL_RULES: Partial<Record<FailureKind, string>> = {
  'changed-argument': '0.1',
  'math-random': '0.3',
  'keeps-state': '0.3',
};

/** Faults that are the same for every input, so that showing one would only distract. */
const WITHOUT_EXAMPLE: readonly FailureKind[] = ['todo', 'syntax', 'missing-file', 'missing-export'];
const KNOWN_ODDITIES = ['undefined', 'NaN', 'Infinity', '-Infinity', 'a hole', 'a function', 'a Promise'];
const MAX_COUNTS = 24;

function wordFault(fn: string, file: string, fault: Fault): Wording {
  const who = fault.whileLoading ? `Before ${fn} could run, the code at the top level of ${file}` : fn;
  const summaries: Record<Fault['kind'], string> = {
    todo:
      fault.message === fn ? `${fn} is not written yet.` : `${who} calls a function that is not written yet.`,
    threw: `${who} threw an error.`,
    'changed-argument': `${fn} changed one of its arguments. Change a copy instead.`,
    'math-random': `${who} uses Math.random. Chance must come from the random argument.`,
    'endless-loop': `${who} never finished: it seems to loop for ever.`,
    'endless-recursion': `${who} never finished: calls go ever deeper, and the recursion does not stop.`,
    'out-of-memory': `${who} ran out of memory: it keeps making more data.`,
    timeout: `${who} never finished, and was stopped by the clock.`,
    syntax: `${fn} cannot run, because of a syntax error.`,
    'missing-file': `${fn} cannot run, because a file is missing.`,
    'missing-export': `${file} does not export a function named ${fn}.`,
    'forbidden-import': `${who} uses a forbidden import. Import only @tilework/engine, its stages and your own files.`,
  };
  const isOwnTodo = fault.kind === 'todo' && fault.message === fn;
  const message = fault.kind === 'todo' ? `${fault.message} is still to do` : fault.message;
  const hasDetail = message !== undefined && fault.kind !== 'changed-argument' && !isOwnTodo;
  return {
    kind: fault.kind,
    summary: summaries[fault.kind],
    ...(hasDetail && { detail: clip(message, 300) }),
  };
}

function differenceText(root: string, found: readonly Difference[]): string {
  const [{ path, text }] = found;
  const more = found.length > 1 ? ` (and ${found.length - 1} more)` : '';
  return clip(`${pathText(root, path)} ${text}`, 600) + more;
}

function wordResult(fn: string, found: readonly Difference[], sharesRows: boolean): Wording {
  const odd = found.filter((difference) => difference.odd !== undefined);
  const note = sharesRows ? '. Several rows are one and the same array, so a change to one shows in all' : '';
  const detail = differenceText('result', odd.length > 0 ? odd : found) + note;
  if (odd.length === 0) return { kind: 'wrong-result', summary: `${fn} returned a wrong result.`, detail };

  const [{ path, odd: oddity = '' }] = odd;
  const what = KNOWN_ODDITIES.includes(oddity) ? oddity : 'something that is not plain data';
  let summary = `${fn} returned a result with ${what} in it.`;
  if (oddity.startsWith('a list with'))
    summary = `${fn} wrote outside a row or board, at an index such as -1.`;
  else if (path.length === 0 && what === 'undefined')
    summary = `${fn} returned undefined. Is a return missing?`;
  else if (path.length === 0) summary = `${fn} returned ${what}.`;
  return { kind: 'odd-value', summary, detail };
}

function countsOf({ tally, histogram }: Extract<Finding, { type: 'unfair' }>): Counts {
  const seen = [...histogram].sort(([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1));
  if (seen.length > MAX_COUNTS) seen.splice(MAX_COUNTS / 2, seen.length - MAX_COUNTS);
  const never = Math.max(0, tally.outcomes - histogram.size);
  return { what: tally.what, total: totalOf(histogram), outcomes: tally.outcomes, seen, never };
}

/** Puts a finding into words and pictures. `seen` is the failing call again, watched closely. */
export function explain(setting: Setting, rule: string, finding: Finding, seen?: Observation): Failure {
  const { call, expected } = finding.trial;
  const { fn } = call;
  const picture = new Picture(setting.suite.notations);
  const names = setting.parameters[fn];
  const named = (json: string): [string, unknown][] =>
    (JSON.parse(json) as unknown[]).map((value, index) => [names[index] ?? `argument ${index + 1}`, value]);
  const args = named(call.args).filter(([, value]) => value !== RANDOM);
  const given = args.flatMap(([name, value]) => picture.parts(name, value));

  let wording: Wording;
  let drawn: { expected: Part[]; actual: Part[]; counts?: Counts } = { expected: [], actual: [] };
  if (finding.type === 'unfair') {
    wording = { kind: 'unfair', summary: `${fn} is not fair: some outcomes come up more often than others.` };
    drawn.counts = countsOf(finding);
  } else if (finding.type === 'unsteady') {
    const summary = `${fn} gave different results for the same input. It keeps something from one call to the next.`;
    wording = { kind: 'keeps-state', summary };
  } else if (typeof finding.outcome === 'string') {
    const actual: unknown = JSON.parse(finding.outcome);
    const found = differences(expected, actual);
    const paths = found.map(({ path }) => path);
    wording = wordResult(fn, found, seen?.sharesRows ?? false);
    drawn = { expected: picture.parts('', expected), actual: picture.parts('', actual, paths) };
  } else if (finding.outcome.kind === 'changed-argument') {
    wording = wordFault(fn, setting.file, finding.outcome);
    const after = new Map(named(finding.outcome.message ?? '[]'));
    for (const [name, before] of args) {
      const found = differences(before, after.get(name));
      if (found.length === 0) continue;
      wording.detail ??= `after the call, ${differenceText(name, found)}`;
      const paths = found.map(({ path }) => path);
      drawn.actual.push(...picture.parts(name, after.get(name), paths));
    }
  } else {
    wording = wordFault(fn, setting.file, finding.outcome);
    drawn.expected = picture.parts('', expected);
  }

  const log = seen !== undefined && seen.log.length > 0 && { log: seen.log };
  const example: Example = {
    args: Object.fromEntries(args),
    ...(takesRandom(call) && { seed: call.seed }),
    given,
    ...drawn,
    legend: [...picture.legend],
    ...log,
  };
  const isLoading =
    'outcome' in finding && typeof finding.outcome !== 'string' && finding.outcome.whileLoading;
  const showsExample = !isLoading && !WITHOUT_EXAMPLE.includes(wording.kind);
  return {
    ...wording,
    function: fn,
    rule: GENERAL_RULES[wording.kind] ?? rule,
    ...(showsExample && { example }),
  };
}
