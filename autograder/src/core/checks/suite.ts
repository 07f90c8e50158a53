import { type Notation, seededRandom } from '@tilework/engine';
import { isRecord } from '@tilework/engine/assembly/values';
import { type Case, type Check, type Fairness, type InputGenerator, RANDOM } from './declare/checks.ts';
import { type Choices, type Chooser, Draw, randomChooser, replayChooser } from './declare/draw.ts';
import { IGNORED, isMatcher, THROWS_RANGE_ERROR, withMatchers } from './declare/expected.ts';
import type { Drivers } from '../labs/driver.ts';
import type { Evidence } from './judge.ts';
import type { Call, Runner } from './runner.ts';

type Functions = Readonly<Record<string, (...args: unknown[]) => unknown>>;

/** An instructor's Vitest test. It becomes a check once it is told what the stage expects of a call. */
export type PlainTest = (expect: (call: Call) => unknown) => ReadyCheck;

/** The modules of one stage. A handout has only the visible checks, unless the reference is released too. */
export type StageModules = {
  readonly visible: { checks: readonly Check[]; notations?: readonly Notation<unknown>[] };
  readonly hidden?: { checks: readonly Check[] };
  readonly inputs?: {
    inputs: readonly InputGenerator[];
    play?: readonly InputGenerator[];
    expected?: Functions;
  };
  readonly features?: { features: Readonly<Record<string, Functions>> };
  readonly reference?: Functions;
  /** A lab's. What stands for its reference is then the driver, run on the real one. */
  readonly driver?: { drivers: Drivers };
  readonly tests?: readonly PlainTest[];
};

type StoredCase = Case & { readonly seed: string };

/** A case that is ready to run. */
export type ReadyCase = {
  readonly call: Call;
  readonly expected: unknown;
  readonly fair?: Fairness;
  /** Results that have passed, so that a class's many equal answers are judged once. */
  readonly accepted: Set<string>;
  /** For the one case of a plain test: runs the test, in place of the call. */
  readonly test?: (runner: Runner) => Evidence | undefined;
  /** How it was generated, if it was. */
  readonly origin?: { readonly input: InputGenerator; readonly choices: Choices };
};

export type ReadyCheck = {
  readonly check: Check;
  readonly hidden: boolean;
  readonly cases: readonly ReadyCase[];
};

/** Hidden cases of ordinary play, on which a wrong function is measured. */
export type Play = {
  readonly byRule: Readonly<Record<string, readonly ReadyCase[]>>;
  /** Those that come from the stage's `play`, or all of them if it has none for the function. */
  readonly typical: readonly ReadyCase[];
};

/** How many cases of play a function's rules share, and the fewest for one rule. A script has many steps to judge. */
const PLAY = { shared: 48, fewest: 16, scripts: 4 };

/** A short script may keep a program busy for long, so a lab's call counts as this much larger. */
const SIZE_OF_A_SCRIPT = 2000;

/** The seed of everything that a student may see. A course's secret seed plays no part in it. */
export const PUBLIC_SEED = 'public';

export function takesRandom(call: Call): boolean {
  return call.args.includes(JSON.stringify(RANDOM));
}

export function isPlain({ cases }: ReadyCheck): boolean {
  return cases[0].test !== undefined;
}

export function bySize(a: ReadyCase, b: ReadyCase): number {
  return a.call.args.length - b.call.args.length;
}

/** A case as one check judges it. */
export function judgedBy({ ignores }: Check, testCase: ReadyCase): ReadyCase {
  if (ignores === undefined || !isRecord(testCase.expected) || isMatcher(testCase.expected)) return testCase;
  // A field that only some cases have must not be asked of the others.
  const expected = Object.fromEntries(
    Object.entries(testCase.expected).map(([field, value]) => [
      field,
      ignores.includes(field) ? IGNORED : value,
    ]),
  );
  return { ...testCase, expected, accepted: new Set(testCase.accepted) };
}

/** A stage's checks with their cases and expected values, made once for a whole class. */
export class Suite {
  readonly checks: readonly ReadyCheck[];
  readonly inputs: readonly InputGenerator[];
  readonly notations: readonly Notation<unknown>[];
  readonly drivers: Drivers;
  readonly #modules: StageModules;
  readonly #stored: Readonly<Record<string, readonly StoredCase[]>>;
  readonly #courseSeed: string;
  readonly #plays = new Map<string, Play>();

  /** `stored` is what `storedCases` gave in the instructor's kit. */
  constructor(modules: StageModules, courseSeed: string, stored = '{}') {
    this.#modules = modules;
    this.#courseSeed = courseSeed;
    this.#stored = JSON.parse(stored, withMatchers) as Record<string, StoredCase[]>;
    this.inputs = modules.inputs?.inputs ?? [];
    this.notations = modules.visible.notations ?? [];
    this.drivers = modules.driver?.drivers ?? {};
    this.checks = [
      ...modules.visible.checks.map((check) => this.#ready(check, false, `${PUBLIC_SEED}/${check.id}`)),
      ...(modules.hidden?.checks ?? []).map((check) => this.#ready(check, true, `${courseSeed}/${check.id}`)),
      ...(modules.tests ?? []).map((test) => test(({ fn, args }) => this.#expect(fn, args))),
    ];
  }

  inputsFor(fn: string, rule: string): InputGenerator[] {
    return this.inputs.filter((input) => input.fn === fn && input.rule === rule);
  }

  /** The names of the features that a call's arguments have. A handout knows them only from its catalogues. */
  featuresOf({ fn, args }: Call): string[] {
    const tests = Object.entries(this.#modules.features?.features[fn] ?? {});
    const values = JSON.parse(args) as unknown[];
    return tests.filter(([, test]) => test(...values)).map(([name]) => name);
  }

  /** The case for arguments that a generator made. */
  caseOf(fn: string, args: string, seed: string): ReadyCase {
    return this.#testCase(fn, { args: JSON.parse(args) as unknown[] }, seed);
  }

  /** Cases for a check's rule that no secret has a part in, from small to large. */
  publicCases({ fn, rule }: Check, count: number, growth = 1): ReadyCase[] {
    return this.generate(this.inputsFor(fn, rule), count, `${PUBLIC_SEED}/small/${fn}/${rule}`, growth);
  }

  /** It is made when first needed, since right code never needs it. Without hidden checks it has no cases. */
  playOf(fn: string): Play {
    const play = this.#plays.get(fn) ?? this.#makePlay(fn);
    this.#plays.set(fn, play);
    return play;
  }

  /** The cases of the visible checks that a handout cannot make, as JSON: those that state no expected value. */
  storedCases(): string {
    const entries = this.checks
      .filter(({ hidden }) => !hidden)
      .map(({ check, cases }) => {
        const generated = cases.filter((_, index) => check.cases.at(index)?.expected === undefined);
        return [
          check.id,
          generated.map(({ call, expected }) => ({
            args: JSON.parse(call.args) as unknown,
            seed: call.seed,
            expected,
          })),
        ];
      });
    return JSON.stringify(Object.fromEntries(entries));
  }

  /** Up to `count` different cases from these inputs, in turn. Their sizes grow up to `growth`. */
  generate(inputs: readonly InputGenerator[], count: number, seed: string, growth = 1): ReadyCase[] {
    const random = seededRandom(seed);
    const cases = new Map<string, ReadyCase>();
    for (let index = 0; index < (inputs.length === 0 ? 0 : count); index++) {
      const choices: Choices = new Map();
      const chooser = randomChooser(random, (growth * (index + 1)) / count, choices);
      const testCase = this.#drawn(inputs[index % inputs.length], chooser, choices, String(random(2 ** 32)));
      cases.set(testCase.call.args, testCase);
    }
    return [...cases.values()].sort(bySize);
  }

  /** The case that an input gives for these choices. */
  replay(input: InputGenerator, choices: Choices, seed: string): ReadyCase {
    const used: Choices = new Map();
    return this.#drawn(input, replayChooser(choices, used), used, seed);
  }

  /** The smaller cases that a lab's driver offers. Where the reference is withheld, they expect only that there is no fault. */
  *simpler({ call: { fn, args, seed } }: ReadyCase): Generator<ReadyCase> {
    const expected = this.#modules.reference ? undefined : IGNORED;
    for (const fewer of this.drivers[fn].simpler?.(...(JSON.parse(args) as never)) ?? [])
      yield this.#testCase(fn, { args: fewer, expected }, seed);
  }

  #makePlay(fn: string): Play {
    const { hidden, inputs: { play = [] } = {} } = this.#modules;
    const checks = this.checks.filter(({ check }) => check.fn === fn);
    const rules = [...new Set(checks.map(({ check }) => check.rule))];
    const count = fn in this.drivers ? PLAY.scripts : Math.max(PLAY.fewest, PLAY.shared / rules.length);
    // A table of the visible cases must gain nothing.
    const shown = new Set(
      checks.flatMap((each) => (each.hidden ? [] : each.cases.map(({ call }) => call.args))),
    );
    const made = rules.map((rule) => {
      const declared = play.filter((input) => input.fn === fn && input.rule === rule);
      const inputs = declared.length > 0 ? declared : this.inputsFor(fn, rule);
      const random = seededRandom(`${this.#courseSeed}/play/${fn}/${rule}`);
      const cases = Array.from({ length: hidden && inputs.length > 0 ? count : 0 }, (_, index) => {
        const { generate, expect } = inputs[index % inputs.length];
        const args = generate(new Draw(randomChooser(random, 1, new Map())));
        return this.#testCase(fn, { args, expected: expect?.(...(args as never)) }, String(random(2 ** 32)));
      }).filter(({ call }) => takesRandom(call) || !shown.has(call.args));
      return { rule, cases, isDeclared: declared.length > 0 };
    });
    const typical = made.some(({ isDeclared }) => isDeclared)
      ? made.filter(({ isDeclared }) => isDeclared)
      : made;
    return {
      byRule: Object.fromEntries(made.map(({ rule, cases }) => [rule, cases])),
      typical: typical.flatMap(({ cases }) => cases),
    };
  }

  #drawn(input: InputGenerator, chooser: Chooser, choices: Choices, seed: string): ReadyCase {
    const args = input.generate(new Draw(chooser));
    return { ...this.#testCase(input.fn, { args }, seed), origin: { input, choices } };
  }

  #ready(check: Check, hidden: boolean, seed: string): ReadyCheck {
    const inputs = this.inputsFor(check.fn, check.rule);
    const stored = Object.hasOwn(this.#stored, check.id) ? this.#stored[check.id] : undefined;
    if (check.generated && inputs.length === 0 && stored === undefined) {
      throw new Error(
        `check ${check.id} wants generated cases: add an input for ${check.fn} and rule ${check.rule}`,
      );
    }
    // The seed that reaches student code is drawn, so that it tells nothing about the course's.
    const random = seededRandom(`${seed}/written`);
    const rest = stored?.map((each) => this.#testCase(check.fn, each, each.seed));
    const written = check.cases.map((each) => {
      const caseSeed = String(random(2 ** 32));
      return (each.expected === undefined && rest?.shift()) || this.#testCase(check.fn, each, caseSeed);
    });
    const generated = rest ?? this.generate(inputs, check.generated ?? 0, seed);
    const cases = [...written, ...generated].map((testCase) => judgedBy(check, testCase));
    if (cases.length === 0) throw new Error(`check ${check.id} has no cases`);
    return { check, hidden, cases: hidden ? cases.sort(bySize) : cases };
  }

  #testCase(fn: string, { args, expected, fair }: Case, seed: string): ReadyCase {
    const json = JSON.stringify(args);
    const wanted = expected === undefined ? this.#expect(fn, json) : expected;
    const wantedJson = JSON.stringify(wanted, (key, value: unknown) => (key === 'values' ? 0 : value));
    const call = {
      fn,
      args: json,
      seed,
      size: json.length + wantedJson.length + (fn in this.drivers ? SIZE_OF_A_SCRIPT : 0),
      fuelFactor: this.drivers[fn]?.fuelFactor,
    };
    const accepted = new Set(wantedJson.includes('"$matcher"') ? [] : [wantedJson]);
    return { call, expected: wanted, accepted, ...(fair && { fair }) };
  }

  #expect(fn: string, json: string): unknown {
    const args = JSON.parse(json) as unknown[];
    const stated = this.#modules.inputs?.expected?.[fn];
    if (stated !== undefined) return stated(...args);
    const reference = this.#modules.reference?.[fn];
    if (reference === undefined || args.includes(RANDOM)) {
      throw new Error(
        `a case of ${fn} has no expected value: state one, or add ${fn} to "expected" in inputs.ts`,
      );
    }
    try {
      return reference(...args);
    } catch (error) {
      if (error instanceof RangeError) return THROWS_RANGE_ERROR;
      throw error;
    }
  }
}
