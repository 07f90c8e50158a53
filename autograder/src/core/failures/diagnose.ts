import { withMatchers } from '../checks/declare/expected.ts';
import type { Failure } from '../checks/failure.ts';
import type { Call, Runner } from '../checks/runner.ts';
import { PUBLIC_SEED, type ReadyCase, type Suite, takesRandom } from '../checks/suite.ts';
import type { Pack } from '../pack.ts';
import { behavesLike, type Behaviour, behaviourOf, differingPlaces } from './behaviour.ts';
import { type ArgumentPart, partsOf, unreadBy } from './reading.ts';

export type Cause = NonNullable<Failure['cause']>;

/** What is known of one function beyond its checks. It is data, so a handout can hold it. */
export type Catalogue = {
  /** Inputs beyond the visible cases, and their expected values as JSON. A lab's values are too large to keep. */
  readonly probes: readonly Call[];
  readonly expected: string;
  /** For each feature, the visible cases and then the probes: 1 for one that has it, and 0 for one that does not. */
  readonly features: Readonly<Record<string, string>>;
  /** The arguments and fields that the reference reads. */
  readonly reads: readonly ArgumentPart[];
  /** How each known mistake behaves. The entry with no cause is the reference. */
  readonly entries: readonly { readonly cause?: Cause; readonly behaviour: Behaviour }[];
};

export const NO_CATALOGUE: Catalogue = { probes: [], expected: '[]', features: {}, reads: [], entries: [] };

const PROBES = 60;
/** The behaviour of a random function takes many calls to see, so it is taken on only the first few probes. */
const RANDOM_PROBES = 10;

/** Beside another fault, a mistake must show on this many cases, and on this share of those on which it can show. */
const FEWEST_SHOWN = 3;
const LEAST_SHOWN = 0.6;
/** Of the cases that are wrong in the same part of the result, it must explain a share alone, and more with its like. */
const LEAST_EXPLAINED = { alone: 0.25, together: 0.55 };

function visibleCases(suite: Suite, fn: string): ReadyCase[] {
  return suite.checks.filter(({ check, hidden }) => !hidden && check.fn === fn).flatMap(({ cases }) => cases);
}

function behaviourOn(
  suite: Suite,
  fn: string,
  probes: readonly Call[],
  runner: Runner,
  rounds: number,
): Behaviour | undefined {
  const watched = probes.some(takesRandom) ? probes.slice(0, RANDOM_PROBES) : probes;
  return behaviourOf(runner, watched, visibleCases(suite, fn), rounds);
}

function probesFor(suite: Suite, fn: string): ReadyCase[] {
  const inputs = suite.inputs.filter((input) => input.fn === fn);
  const seed = `${PUBLIC_SEED}/probes/${fn}`;
  if (!visibleCases(suite, fn).some(({ call }) => takesRandom(call)))
    return suite.generate(inputs, PROBES, seed);
  return [
    ...suite.generate(inputs, RANDOM_PROBES, seed, 0.5),
    ...suite.generate(inputs, PROBES - RANDOM_PROBES, `${seed}/more`),
  ];
}

export function makeCatalogue(
  { reference, parameters }: Pack,
  suite: Suite,
  fn: string,
  solutions: readonly { readonly cause?: Cause; readonly runner: Runner }[],
): Catalogue {
  const cases = probesFor(suite, fn);
  const probes = cases.map(({ call }) => call);
  const recorded = solutions.flatMap(({ cause, runner }) => {
    const behaviour = behaviourOn(suite, fn, probes, runner, 2);
    return behaviour === undefined ? [] : [{ ...(cause && { cause }), behaviour }];
  });
  // After a change to the reference, a mistake may have become a right answer.
  const right = recorded.find(({ cause }) => cause === undefined);
  const entries = recorded.filter(
    (each) => each === right || !right || !behavesLike(right.behaviour, each.behaviour),
  );
  const calls = [...visibleCases(suite, fn).map(({ call }) => call), ...probes];
  if (fn in suite.drivers || reference === undefined || calls.length === 0)
    return { ...NO_CATALOGUE, probes, entries };
  const found = calls.map((call) => suite.featuresOf(call));
  const bitsOf = (name: string): string => found.map((names) => Number(names.includes(name))).join('');
  const parts = partsOf(calls[0], parameters[fn]);
  const unread = unreadBy(reference.code, fn, parts, { copyingReads: false });
  return {
    probes,
    expected: JSON.stringify(cases.map(({ expected }) => expected)),
    features: Object.fromEntries([...new Set(found.flat())].map((name) => [name, bitsOf(name)])),
    reads: parts.filter((part) => !unread.some(({ name }) => `${part.name}.`.startsWith(`${name}.`))),
    entries,
  };
}

/** The cases that anyone may see: the visible ones, and then the probes. */
export function publicCasesOf(suite: Suite, fn: string, { probes, expected }: Catalogue): ReadyCase[] {
  const values = JSON.parse(expected, withMatchers) as unknown[];
  const probed = values.map((value, index) => ({
    call: probes[index],
    expected: value,
    accepted: new Set<string>(),
  }));
  return [...visibleCases(suite, fn), ...probed];
}

/** The features of a call. One that the catalogue lacks was generated here, so the stage's own tests are at hand. */
export function featuresIn(
  suite: Suite,
  fn: string,
  { probes, features }: Catalogue,
): (call: Call) => string[] {
  const calls = [...visibleCases(suite, fn).map(({ call }) => call), ...probes];
  const places = new Map(calls.map(({ args }, place) => [args, place]));
  return (call) => {
    const place = places.get(call.args);
    return place === undefined
      ? suite.featuresOf(call)
      : Object.keys(features).filter((name) => features[name][place] === '1');
  };
}

/** The one known mistake that a function behaves like. A wrong diagnosis is worse than none, so a tie is none. */
export function diagnose(suite: Suite, fn: string, catalogue: Catalogue, runner: Runner): Cause | undefined {
  if (!catalogue.entries.some(({ cause }) => cause !== undefined)) return undefined;
  const seen = behaviourOn(suite, fn, catalogue.probes, runner, 1);
  const alike = catalogue.entries.filter(
    ({ behaviour }) => seen !== undefined && behavesLike(behaviour, seen),
  );
  return alike.length === 1 ? alike[0].cause : undefined;
}

/**
 * The known mistakes that a function has beside some other fault, the likeliest first. Each comes with the arguments on
 * which it shows: there the function is wrong where the mistake is, and in the same way. The `ignored`
 * fields of the result play no part. They are given by their places in alphabetical order.
 */
export function partialCauses(
  suite: Suite,
  fn: string,
  { probes, entries }: Catalogue,
  runner: Runner,
  ignored: readonly number[],
): { cause: Cause; showsOn: string[] }[] {
  const right = entries.find(({ cause }) => cause === undefined)?.behaviour.outcomes;
  const seen = right && behaviourOn(suite, fn, probes, runner, 0)?.outcomes;
  if (!right || !seen) return [];
  const calls = [...visibleCases(suite, fn).map(({ call }) => call), ...probes];
  const differing = (a: readonly string[], b: readonly string[]): number[] =>
    differingPlaces(a, b).filter((place) => !ignored.includes(place));
  const found = entries.flatMap(({ cause, behaviour: { outcomes } }) => {
    const cases = outcomes.map((outcome, index) => {
      const signs = differing(outcome, right[index]);
      const shows =
        signs.length > 0 && !differing(outcome, seen[index]).some((place) => signs.includes(place));
      return { args: calls[index].args, signs, shows, wrong: differing(right[index], seen[index]) };
    });
    const possible = cases.filter(({ signs }) => signs.length > 0);
    const shown = possible.filter(({ shows, wrong }) => shows && wrong.length > 0);
    const always =
      possible.at(0)?.signs.filter((place) => possible.every(({ signs }) => signs.includes(place))) ?? [];
    const wrongThere = cases.filter(
      ({ wrong }) => wrong.length > 0 && always.every((place) => wrong.includes(place)),
    );
    // Code that has a mistake fails where the mistake does, unless its other fault happens to make up for it.
    const escapes = possible.filter(({ wrong }) => wrong.length === 0).length;
    const least = Math.max(
      FEWEST_SHOWN,
      LEAST_SHOWN * possible.length,
      LEAST_EXPLAINED.alone * wrongThere.length,
    );
    return cause && shown.length >= least && escapes <= possible.length / 20
      ? [{ cause, showsOn: shown.map(({ args }) => args), wrongThere }]
      : [];
  });
  // A mistake that explains little may be one case of a wider fault: "colour 0 is free", where every cell is.
  const explained = new Set(found.flatMap(({ showsOn }) => showsOn));
  return found
    .filter(
      ({ wrongThere }) =>
        wrongThere.filter(({ args }) => explained.has(args)).length >=
        LEAST_EXPLAINED.together * wrongThere.length,
    )
    .sort((a, b) => b.showsOn.length - a.showsOn.length);
}

/** Whether a function behaves as the reference does on the probes. A handout knows that without the reference. */
export function isLikeReference(
  suite: Suite,
  fn: string,
  { probes, entries }: Catalogue,
  runner: Runner,
): boolean {
  const reference = entries.find(({ cause }) => cause === undefined);
  const seen = reference && behaviourOn(suite, fn, probes, runner, 1);
  return reference === undefined || (seen !== undefined && behavesLike(reference.behaviour, seen));
}
