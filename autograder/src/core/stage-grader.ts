import type { Module, Program } from '@tilework/engine/assembly/program';
import { type EarlierStages, earlierUsedBy, ownPart, programOf, withStandIns } from './assemblies.ts';
import type { Failure } from './checks/failure.ts';
import { failedAmong, type FailedCheck, findEvidence, hangs, timedOut } from './checks/judge.ts';
import { PUBLIC_SEED, type ReadyCheck, Suite } from './checks/suite.ts';
import type { StageVerdict } from './checks/verdict.ts';
import { measureCredit } from './credit/measure.ts';
import type { Pack } from './pack.ts';
import type { Comparison } from './progress/protocol.ts';
import { SPARE, type Spent } from './sandbox/allowance.ts';
import { type AccountOf, SandboxRunner } from './sandbox/runner.ts';
import { type Clock, Sandbox } from './sandbox/sandbox.ts';
import { type Catalogue, makeCatalogue, NO_CATALOGUE } from './failures/diagnose.ts';
import { BugFinder } from './bugs/bug-finder.ts';
import { FailureDescriber } from './failures/describer.ts';

/** Keeps each function's catalogue between runs. */
export type CatalogueStore = (fn: string) => {
  readonly get: () => Catalogue | undefined;
  readonly set: (catalogue: Catalogue) => void;
};

const COMPARISONS_AN_INPUT = 200;
const EACH_FUNCTION: AccountOf = (fn) => fn;

/** Runs one stage's checks on anyone's code, in the sandbox. */
export class StageGrader {
  readonly pack: Pack;
  readonly suite: Suite;
  readonly bugFinder: BugFinder;
  readonly #sandbox: Sandbox;
  readonly #store: CatalogueStore | undefined;
  readonly #describer: FailureDescriber;
  readonly #catalogues: Map<string, Catalogue>;

  static async open(pack: Pack, suite: Suite, clock: Clock, store?: CatalogueStore): Promise<StageGrader> {
    const calls = suite.checks.flatMap(({ cases }) => cases.map(({ call }) => call));
    return new StageGrader(pack, suite, await Sandbox.open(pack.harness, calls, clock), store);
  }

  private constructor(pack: Pack, suite: Suite, sandbox: Sandbox, store: CatalogueStore | undefined) {
    this.#store = store;
    this.pack = pack;
    this.suite = suite;
    this.#sandbox = sandbox;
    this.#describer = new FailureDescriber({ suite, file: pack.info.file, parameters: pack.parameters });
    this.bugFinder = new BugFinder({
      pack,
      suite,
      sandbox,
      describer: this.#describer,
      catalogueOf: (fn) => this.#catalogue(fn),
    });
    this.#catalogues = new Map(Object.entries(pack.audience === 'students' ? pack.catalogues : {}));
  }

  get sandbox(): Sandbox {
    return this.#sandbox;
  }

  /**
   * A check passes if it passes on the program as it is, or with the earlier stages taken from the reference.
   * So a bug costs points in its own stage only. Credit is measured only where points are wanted, which `check` never does.
   */
  grade(
    program: Program,
    spent?: Spent,
    withCredit = this.suite.checks.some(({ hidden }) => hidden),
  ): Promise<StageVerdict> {
    return this.#sandbox.guard(() => {
      const own = ownPart(this.pack, program);
      const used = earlierUsedBy(this.pack, own);
      // If a second try follows, one slow function may end the first.
      const asItIs = this.#runner(own, [], used.length === 0 ? EACH_FUNCTION : () => `${SPARE} as it is`);
      const failedAsItIs = failedAmong(asItIs, this.suite.checks);
      if (failedAsItIs.length === 0 || used.length === 0) {
        return { ...this.#judged(asItIs, failedAsItIs, withCredit), blockedBy: [] };
      }
      const helped = this.#runner(own, this.pack.earlier, EACH_FUNCTION);
      const failed = failedAmong(helped, failedAsItIs);
      const cured = failedAsItIs.filter(
        (each) => !failed.some((still) => still.check === each.check || (timedOut(still) && timedOut(each))),
      );
      return { ...this.#judged(helped, failed, withCredit), blockedBy: this.#blame(own, used, cured) };
    }, spent);
  }

  /** The ids of the checks that fail with every earlier stage right, and the most fuel that a call and a function used. */
  probe(module: Module): Promise<{ failed: string[]; peakFuel: number; totalFuel: number }> {
    return this.#sandbox.guard(() => {
      const runner = this.#runner(programOf(this.pack, module), [], EACH_FUNCTION);
      runner.peakFuel = 0;
      const failed = failedAmong(runner, this.suite.checks).map(({ check }) => check.id);
      return { failed, peakFuel: runner.peakFuel, totalFuel: runner.totalFuel };
    });
  }

  /** Whether any hidden check fails, with every earlier stage right. */
  failsHidden(module: Module): Promise<boolean> {
    return this.#sandbox.guard(() => {
      const runner = this.#runner(programOf(this.pack, module), [], EACH_FUNCTION);
      return this.suite.checks.some(
        ({ hidden, cases }) => hidden && findEvidence(runner, cases) !== undefined,
      );
    });
  }

  /** Looks for inputs on which a program and the reference differ. Different but legal draws do not count. */
  compare(program: Program): Promise<Comparison> {
    const isOpenEnded = Object.keys(this.pack.parameters).every(
      (fn) => this.suite.drivers[fn]?.explainsItself,
    );
    const generated = (isOpenEnded ? [] : this.suite.inputs).map((input, index): ReadyCheck => {
      const check = { ...input, id: `compare-${index}`, title: '', cases: [] };
      const cases = this.suite.generate([input], COMPARISONS_AN_INPUT, `${PUBLIC_SEED}/${check.id}`);
      return { check, hidden: false, cases };
    });
    const checks = [...this.suite.checks, ...generated];
    const size = ({ example }: Failure): number => JSON.stringify(example?.args ?? {}).length;
    return this.#sandbox.guard(() => {
      const runner = this.#runner(ownPart(this.pack, program), this.pack.earlier, EACH_FUNCTION);
      const found = Object.values(this.#failures(runner, failedAmong(runner, checks))).sort(
        (a, b) => size(a) - size(b),
      );
      const smallest = (fn: string): Failure[] =>
        found.filter((failure) => failure.function === fn).slice(0, 1);
      const cases = new Set(checks.flatMap(({ cases }) => cases.map(({ call }) => call.fn + call.args))).size;
      return {
        info: this.pack.info,
        cases,
        differences: Object.keys(this.pack.parameters).flatMap(smallest),
        ...(isOpenEnded && { isOpenEnded }),
      };
    });
  }

  /** How the known mistakes behave, for a handout, which holds neither them nor the reference. */
  catalogues(): Promise<Record<string, Catalogue>> {
    const functions = Object.keys(this.pack.parameters);
    return this.#sandbox.guard(() => Object.fromEntries(functions.map((fn) => [fn, this.#catalogue(fn)])));
  }

  #runner(program: Program, replaced: EarlierStages, accountOf?: AccountOf): SandboxRunner {
    return new SandboxRunner(this.#sandbox, withStandIns(program, replaced), this.pack.name, accountOf);
  }

  /** An earlier stage is at fault if a cured check fails again when that stage alone is the student's. */
  #blame(own: Program, used: EarlierStages, cured: readonly FailedCheck[]): string[] {
    if (cured.length === 0) return [];
    const witnesses = cured.map(({ cases, evidence: { type, testCase } }) => {
      // What single calls showed, they show again with no need to sample.
      if (type === 'unfair' || type === 'sample') return [testCase];
      return type === 'overwritten' ? cases : [{ ...testCase, fair: undefined }];
    });
    const atFault = used.filter((suspect) => {
      if (used.length === 1) return true;
      const runner = this.#runner(
        own,
        this.pack.earlier.filter((stage) => stage !== suspect),
        () => `${SPARE} with ${suspect.id}`,
      );
      for (const failed of cured.filter(hangs)) runner.expectHang(failed.check.fn);
      return witnesses.some((cases) => findEvidence(runner, cases) !== undefined);
    });
    // Two stages may each work alone, and fail together.
    return (atFault.length > 0 ? atFault : used).map(({ id }) => id);
  }

  #judged(
    runner: SandboxRunner,
    failed: readonly FailedCheck[],
    withCredit: boolean,
  ): Pick<StageVerdict, 'failures' | 'credit'> {
    if (!withCredit || failed.length === 0) return { failures: this.#failures(runner, failed) };
    const start = (): SandboxRunner => this.#runner(runner.program, [], (fn) => `play ${fn}`);
    const { credit, stopped } = measureCredit(this.suite, this.pack.parameters, failed, start);
    // Points must not depend on the computer, so a stop while measuring withholds the grade as any other does.
    const found = failed.map((each): FailedCheck => {
      const evidence = {
        type: 'call',
        testCase: each.evidence.testCase,
        outcome: { kind: 'timeout' },
      } as const;
      return stopped.includes(each.check.fn) ? { ...each, evidence } : each;
    });
    return { failures: this.#failures(runner, found), ...(Object.keys(credit).length > 0 && { credit }) };
  }

  #failures(runner: SandboxRunner, failed: readonly FailedCheck[]): Record<string, Failure> {
    // A submission may lack the file.
    const code = runner.program.modules[this.pack.name]?.code ?? '';
    return this.#describer.explainAll(runner.restarted(), failed, (fn) => this.#catalogue(fn), code);
  }

  #catalogue(fn: string): Catalogue {
    const catalogue = this.#catalogues.get(fn) ?? this.#store?.(fn).get() ?? this.#makeCatalogue(fn);
    this.#catalogues.set(fn, catalogue);
    return catalogue;
  }

  #makeCatalogue(fn: string): Catalogue {
    const { reference } = this.pack;
    const mistakes = this.pack.audience === 'instructors' ? this.pack.mistakes : [];
    if (this.suite.drivers[fn]?.explainsItself) return NO_CATALOGUE;
    const inFunction = mistakes.filter((mistake) => mistake.in.includes(fn));
    const solutions = reference === undefined ? [] : [{ module: reference }, ...inFunction];
    const runners = solutions.map((each) => ({
      ...each,
      runner: this.#runner(programOf(this.pack, each.module), []).expectHang(fn),
    }));
    const catalogue = makeCatalogue(this.pack, this.suite, fn, runners);
    this.#store?.(fn).set(catalogue);
    return catalogue;
  }
}
