import type { Fault } from '@tilework/engine/assembly/fault';
import { isRecord } from '@tilework/engine/assembly/values';
import { isMatcher } from '../checks/declare/expected.ts';
import { addOutcomes } from '../checks/judge.ts';
import { type Call, isRunaway, type Outcome, type Runner } from '../checks/runner.ts';
import { deviations, disagreement, type Histogram } from '../checks/statistics.ts';
import { type ReadyCase, takesRandom } from '../checks/suite.ts';
import { canonical } from '../checks/values.ts';

/** What a function does, in a form that does not depend on how it is written or on the order of its draws. */
export type Behaviour = {
  /** For each probe, its outcome, field by field; or with `random`, each value in the result, `VARIES` or `UNSURE`. */
  readonly outcomes: readonly (readonly string[])[];
  /** For each tally of a visible check, two separate histograms. */
  readonly tallies: readonly (readonly (readonly [string, number])[])[][];
};

const VARIES = '?';
const UNSURE = '~';
const RUNS_A_PROBE = 24;

/** A short stand-in for a long text, so that stored behaviour stays small. */
function digest(text: string): string {
  let hash = 1;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1) ^ (hash >>> 15);
  return (hash >>> 0).toString(36);
}

function faultName(fault: Fault): string {
  return fault.isRangeError ? 'RangeError' : fault.kind;
}

/** Whether code is still to be written, or uses a name that nothing declares. */
export function isUnfinished({ kind, message = '' }: Pick<Fault, 'kind' | 'message'>): boolean {
  return kind === 'todo' || /ReferenceError: .* is not defined/.test(message);
}

function digestsOf(outcome: Outcome, anyOrder: boolean): string[] {
  if (typeof outcome !== 'string') return [faultName(outcome)];
  const value: unknown = JSON.parse(outcome);
  if (anyOrder && Array.isArray(value)) return [digest(value.map(canonical).sort().join())];
  if (!isRecord(value)) return [digest(canonical(value))];
  const fields = Object.keys(value).sort();
  return fields.map((field) => digest(canonical({ [field]: value[field] })));
}

function leavesOf(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [JSON.stringify(value)];
  if (Array.isArray(value)) return [`[${value.length}`, ...value.flatMap(leavesOf)];
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return fields.flatMap(([, field]) => leavesOf(field));
}

/** Which values of a random result are always the same, and which clearly are not. */
function skeleton(results: Map<string, number>): string[] {
  const columns: Histogram[] = [];
  for (const [json, times] of results) {
    leavesOf(JSON.parse(json)).forEach((leaf, index) =>
      addOutcomes((columns[index] ??= new Map()), [leaf], times),
    );
  }
  return columns.map((column) => {
    const [[commonest, times]] = [...column].sort(([, a], [, b]) => b - a);
    if (times === RUNS_A_PROBE) return commonest;
    return times <= RUNS_A_PROBE * 0.55 ? VARIES : UNSURE;
  });
}

function talliesOf(runner: Runner, { call, fair }: ReadyCase, rounds: number): Behaviour['tallies'] {
  if (fair === undefined) return [];
  // Telling two biases apart takes more samples than telling either from none.
  const count = 3 * fair.samples;
  const samples = Array.from({ length: rounds }, (_, round) => runner.sample(call, count, round));
  return fair.tallies.map((tally) =>
    samples.map((results) => {
      if (!(results instanceof Map)) return [[faultName(results), count]];
      const histogram: Histogram = new Map();
      for (const [json, times] of results) {
        try {
          addOutcomes(histogram, tally.of(JSON.parse(json) as never).map(String), times);
        } catch {
          // A tally is written for results of the right shape.
          addOutcomes(histogram, ['misshapen'], times);
        }
      }
      return [...histogram];
    }),
  );
}

/**
 * Records a function's behaviour on the probes and on its visible cases. Code that hangs, is unfinished or never
 * gives a result has no behaviour worth matching: too many different causes look alike.
 */
export function behaviourOf(
  runner: Runner,
  probes: readonly Call[],
  visible: readonly ReadyCase[],
  rounds: number,
): Behaviour | undefined {
  const anyOrder = visible.some(({ expected }) => isMatcher(expected) && expected.$matcher === 'any-order');
  const outcomes: string[][] = [];
  let gaveResult = false;
  for (const call of [...visible.map((testCase) => testCase.call), ...probes]) {
    const outcome = takesRandom(call) ? runner.sample(call, RUNS_A_PROBE, 0) : runner.call(call);
    if (outcome instanceof Map) outcomes.push(skeleton(outcome));
    else if (isRunaway(outcome) || (typeof outcome !== 'string' && isUnfinished(outcome))) return undefined;
    else outcomes.push(digestsOf(outcome, anyOrder));
    gaveResult ||= outcome instanceof Map || typeof outcome === 'string';
  }
  return gaveResult
    ? { outcomes, tallies: visible.flatMap((testCase) => talliesOf(runner, testCase, rounds)) }
    : undefined;
}

/** The places at which two outcomes differ. */
export function differingPlaces(a: readonly string[], b: readonly string[]): number[] {
  const places = [...(a.length > b.length ? a : b).keys()];
  return places.filter((place) => a[place] !== b[place] && a[place] !== UNSURE && b[place] !== UNSURE);
}

function sameTally(known: Behaviour['tallies'][number], [seen]: Behaviour['tallies'][number]): boolean {
  const [first, second] = known.map((entries): Histogram => new Map(entries));
  // Where a mistake reuses a draw, its counts swing more than chance would, and it disagrees even with itself.
  const own = disagreement(first, second);
  const swing = deviations(own.g, own.freedom) > 2.5 ? (4 * own.g) / own.freedom : 1;
  for (const [outcome, times] of second) addOutcomes(first, [outcome], times);
  const { g, freedom } = disagreement(first, new Map(seen));
  return deviations(g / swing, freedom) < 3.3;
}

/** Whether code behaves like a known solution, as far as the probes can tell. */
export function behavesLike(known: Behaviour, seen: Behaviour): boolean {
  return (
    known.outcomes.length === seen.outcomes.length &&
    known.outcomes.every((outcome, index) => differingPlaces(outcome, seen.outcomes[index]).length === 0) &&
    known.tallies.every((tally, index) => sameTally(tally, seen.tallies[index]))
  );
}
