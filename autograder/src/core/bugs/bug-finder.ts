import * as given from '@tilework/engine';
import type { Files, Place, Program } from '@tilework/engine/assembly/program';
import { ownPart, withStandIns } from '../assemblies.ts';
import type { Failure, Finding } from '../checks/failure.ts';
import { type Evidence, findEvidence } from '../checks/judge.ts';
import type { Call } from '../checks/runner.ts';
import { judgedBy, type ReadyCheck, type Suite } from '../checks/suite.ts';
import type { Trace } from '../tracing/trace.ts';
import type { StageVerdict } from '../checks/verdict.ts';
import { clip } from '@tilework/engine/assembly/values';
import { RANDOM } from '../checks/declare/checks.ts';
import { inline } from '../checks/values.ts';
import { mayLog, type TaskReport } from '../progress/progress.ts';
import { groupBy } from '../groups.ts';
import type { Pack } from '../pack.ts';
import { SandboxRunner } from '../sandbox/runner.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { conclude } from './conclude.ts';
import { type Catalogue, isLikeReference } from '../failures/diagnose.ts';
import { candidatesIn } from '../edits/candidates.ts';
import { edited, EditSearch, type Fix, type Trial } from '../edits/search.ts';
import { Survey } from './survey.ts';
import { attempt, type Attempt, isBetter } from './attempt.ts';
import { vocabularyOf } from '../edits/vocabulary.ts';
import { argsOf } from '../failures/explain.ts';
import { isSure, type WeightedFinding } from './weighted-finding.ts';
import { errorFindings } from './loading.ts';
import { TracedCall } from './traced-call.ts';
import { VITEST_NAMES } from '../labs/vitest/types.ts';
import { OwnCode } from './own-code.ts';
import { planFor, SHORT_PLAN, traceOf } from '../tracing/draw-trace.ts';
import type { FailureDescriber } from '../failures/describer.ts';

/** What a bug finder shares with its stage's grader. */
export type GraderParts = {
  readonly pack: Pack;
  readonly suite: Suite;
  readonly sandbox: Sandbox;
  readonly describer: FailureDescriber;
  readonly catalogueOf: (fn: string) => Catalogue;
};

/** A student's code, as it is to be explained. */
export type StudentCode = {
  readonly program: Program;
  /** The source of the program's files. */
  readonly files: Files;
  /** The type errors in one of them, where TypeScript is at hand. */
  readonly typeErrorsIn?: (file: string) => readonly Finding[] | Promise<readonly Finding[]>;
  /** Whether the files have changed since, so that the answer is no longer wanted. */
  readonly isStale?: () => boolean;
};

/** One verdict that is being explained, and what has been learned so far of each function. */
type Inquiry = {
  readonly student: StudentCode;
  readonly verdict: StageVerdict;
  readonly code: OwnCode;
  readonly surveys: Map<string, Survey>;
  readonly fixes: Map<string, Fix | undefined>;
};

/** Other work in the sandbox, such as the verdict on a newer save, gets its turn after so many edits. */
const EDITS_AT_A_TIME = 40;
/** The effort of a search. Each function has its own, and the first gets most, because its failure is the one in view. */
const EFFORT = { first: 2200, withACause: 1400, later: 400 };
const PUBLIC_CASES = 120;
/** Of each check, so many cases are watched for a log. */
const LOGGED_CASES = 4;
/** Nothing more can be learned of these. */
const SETTLED: readonly Failure['kind'][] = ['todo', 'timeout'];

/** Finds the cause of a failure in the student's own code. It follows the verdict, and never changes it. */
export class BugFinder {
  readonly #tools: GraderParts;
  #traces = 0;

  constructor(tools: GraderParts) {
    this.#tools = tools;
  }

  /** The verdict, with causes, conditions and lines in its failures. Hidden ones also get a public input. */
  async explain(student: StudentCode, verdict: StageVerdict): Promise<StageVerdict> {
    const failures = { ...verdict.failures };
    const failed = this.#tools.suite.checks.filter(
      // A plain test may have failed in another function, whose own checks explain that.
      ({ check }) => failures[check.id]?.function === check.fn && !this.#isSettled(failures[check.id]),
    );
    if (failed.length === 0) return verdict;
    const inquiry: Inquiry = {
      student,
      verdict,
      code: this.#ownCode(student),
      surveys: new Map(),
      fixes: new Map(),
    };
    // Visible failures come first and apart, so nothing that is said of them depends on a hidden input.
    for (const group of groupBy(failed, ({ check, hidden }) => `${hidden} ${check.fn}`)) {
      const explained = await this.#explainGroup(inquiry, group);
      for (const [index, { check }] of group.entries()) failures[check.id] = explained[index];
    }
    return { ...verdict, failures };
  }

  /** Explains the visible failures of one function, or else its hidden ones. One of them leads the search. */
  async #explainGroup(inquiry: Inquiry, group: readonly ReadyCheck[]): Promise<Failure[]> {
    const { sandbox } = this.#tools;
    const { student, verdict, code, surveys, fixes } = inquiry;
    const [
      {
        check: { fn },
        hidden,
      },
    ] = group;
    const shown = hidden ? await this.#publicFailures(code, group, verdict.failures) : [];
    const failures = group.map(({ check }): Failure => {
      const [own, found] = [verdict.failures[check.id], shown.find(({ id }) => id === check.id)?.failure];
      return found ? { ...own, publicCase: { detail: found.detail, example: found.example } } : own;
    });
    const lead = Math.max(
      0,
      failures.findIndex(({ publicCase }) => publicCase),
    );
    const failure = shown.at(0)?.failure ?? failures[0];
    const evidence =
      shown.at(0)?.evidence ??
      (await sandbox.guard(() => findEvidence(this.#runner(code.program).expectHang(fn), group[0].cases)));
    const run = evidence && failure.example && (await this.#run(code, evidence.testCase.call));
    const findings = await this.#findings(student, code, failure, run, !hidden || shown.length > 0);
    if (!run || findings.some(({ weight }) => weight === 'certain'))
      return failures.map((own) => ({
        ...own,
        ...conclude(code, failure, findings, undefined, run?.lastPlace),
      }));

    // Code that keeps state does something else each time, so a survey would tell nothing.
    if (failure.kind !== 'keeps-state' && !surveys.has(fn))
      surveys.set(fn, await sandbox.guard(() => this.#survey(inquiry, fn)));
    const survey = surveys.get(fn);
    const examples = await sandbox.guard(() =>
      failures.map((own, index) => survey?.exampleOf(group[index], (hidden ? own.publicCase : own)?.example)),
    );
    // Where the visible checks gave no cure, the hidden ones will give none either.
    if (!fixes.has(fn) || fixes.get(fn)?.isCure) {
      const found = { group, failure: failures[lead], evidence, example: examples[lead], run, findings };
      fixes.set(fn, await this.#search(inquiry, found));
    }

    const fix = fixes.get(fn);
    const helps = (example: Attempt | undefined): boolean =>
      !!fix &&
      !!example &&
      isBetter(attempt(this.#runner(edited(code.program, fix.edit)), example.testCase), example);
    return sandbox.guard(() =>
      failures.map((own, index) => {
        const example = examples[index];
        const told = { ...own, ...(example && survey?.explain(own, example, fix?.isCure === true)) };
        const tried = fix && { ...fix, helpsHere: fix.isCure || helps(example) };
        return {
          ...told,
          ...conclude(code, { ...failure, cause: told.cause }, findings, tried, run.lastPlace),
        };
      }),
    );
  }

  /** The call that a failure shows, line by line. There is none if the code does not load. */
  async trace(student: StudentCode, failure: Failure): Promise<Trace | undefined> {
    const { pack, suite, sandbox } = this.#tools;
    const { example, function: fn } = failure;
    if (example === undefined) return undefined;
    const args = argsOf(example, pack.parameters[fn]);
    // Recording takes far more fuel than the call itself.
    const call = { fn, args, seed: example.seed ?? '', size: 20_000 };
    const { program, sites } = await this.#ownCode(student).instrumented();
    // Each trace has time of its own, so one that the clock stopped can be asked for again.
    const account = `tracing ${this.#traces++}`;
    return sandbox.guard(() => {
      const counted = this.#runner(program, account).record(call, SHORT_PLAN);
      const recorded =
        counted && this.#runner(program, account).record(call, planFor(sites, failure, counted.recording));
      return recorded && traceOf(sites, failure, suite.notations, recorded);
    });
  }

  /** The first visible call of a function that logs anything, and what it logs. */
  logOf(student: StudentCode, fn: string): Promise<TaskReport['log']> {
    const { suite, sandbox } = this.#tools;
    const { program, files } = this.#ownCode(student);
    const logs = mayLog(Object.fromEntries(files.map(({ name, module }) => [name, module.code])));
    const checks = suite.checks.filter(({ check, hidden }) => logs && !hidden && check.fn === fn);
    return sandbox.guard(() => {
      for (const { call } of checks.flatMap(({ cases }) => cases.slice(0, LOGGED_CASES))) {
        const { log: lines } = this.#runner(program).observe(call);
        const args = (JSON.parse(call.args) as unknown[]).map((each) =>
          each === RANDOM ? 'random' : inline(each),
        );
        if (lines.length > 0)
          return { call: fn in suite.drivers ? fn : `${fn}(${clip(args.join(', '), 160)})`, lines };
      }
      return undefined;
    });
  }

  #isSettled({ kind, function: fn }: Failure): boolean {
    return (
      SETTLED.includes(kind) ||
      (kind === 'wrong-result' && this.#tools.suite.drivers[fn]?.explainsItself === true)
    );
  }

  #ownCode({ program, files }: StudentCode): OwnCode {
    const { pack } = this.#tools;
    return new OwnCode(pack, withStandIns(ownPart(pack, program), pack.earlier), files);
  }

  #runner(program: Program, account = 'explaining'): SandboxRunner {
    return new SandboxRunner(this.#tools.sandbox, program, this.#tools.pack.name, () => account);
  }

  /** For each hidden check, a failure of the same kind on an input that no secret had a part in. */
  #publicFailures(
    code: OwnCode,
    group: readonly ReadyCheck[],
    failures: StageVerdict['failures'],
  ): Promise<{ id: string; evidence: Evidence; failure: Failure }[]> {
    const { suite, sandbox, describer } = this.#tools;
    return sandbox.guard(() =>
      group.flatMap(({ check }) => {
        const cases = suite.publicCases(check, PUBLIC_CASES).map((testCase) => judgedBy(check, testCase));
        const runner = this.#runner(code.program).expectHang(check.fn);
        const evidence =
          cases.length > 0 && failures[check.id].example ? findEvidence(runner, cases) : undefined;
        const failure = evidence && describer.explain(runner, check, evidence);
        return evidence && failure?.kind === failures[check.id].kind
          ? [{ id: check.id, evidence, failure }]
          : [];
      }),
    );
  }

  async #run(code: OwnCode, call: Call): Promise<TracedCall | undefined> {
    const { program, sites } = await code.instrumented();
    const recorded = await this.#tools.sandbox.guard(() => this.#runner(program).record(call, SHORT_PLAN));
    return recorded && new TracedCall(code, sites, recorded.recording);
  }

  async #findings(
    { typeErrorsIn }: StudentCode,
    code: OwnCode,
    failure: Failure,
    run: TracedCall | undefined,
    isPublic: boolean,
  ): Promise<WeightedFinding[]> {
    const { pack, suite } = this.#tools;
    const earlier = pack.earlier.flatMap(({ name, functions }) =>
      functions.map((fn) => [fn, `@tilework/engine/${name}`] as const),
    );
    const importable = new Map([
      ...Object.keys(given).map((name) => [name, '@tilework/engine'] as const),
      ...earlier,
      ...(pack.info.file.endsWith('.test.ts') ? VITEST_NAMES : []).map((name) => [name, 'vitest'] as const),
    ]);
    const inError = errorFindings(code, failure, importable);
    if (inError.length > 0 || run === undefined) return inError;
    // A lab's function is called for its effects, so its result may be dropped.
    const pure = Object.keys(pack.parameters).filter((fn) => !(fn in suite.drivers));
    const stageFunctions = new Set([...pure, ...earlier.map(([fn]) => fn)]);
    const seen = [
      ...run.traps(failure, stageFunctions),
      ...run.ending(failure),
      // What the tracer saw may quote the input.
      ...(isPublic
        ? run.events({ code, failure, importable, parameters: pack.parameters[failure.function] })
        : []),
    ];
    // The compiler takes a second to start, and has nothing to add to a fault that is named for sure.
    const errors: Finding[] = [];
    for (const { module } of seen.some(isSure) ? [] : code.files)
      errors.push(...((await typeErrorsIn?.(module.file)) ?? []));
    return [...seen, ...run.typeErrors(errors, failure)];
  }

  #survey({ code, verdict: { failures } }: Inquiry, fn: string): Survey {
    const { pack, suite, catalogueOf } = this.#tools;
    // A function that calls a broken one may only seem to have a mistake of its own.
    const callsBroken = suite.checks.some(
      ({ check, hidden }) =>
        !hidden && check.id in failures && check.fn !== fn && code.files.at(0)?.tree?.mentions(fn, check.fn),
    );
    const runnerOf = (program: Program): SandboxRunner => this.#runner(program);
    return new Survey({
      pack,
      suite,
      fn,
      catalogue: catalogueOf(fn),
      program: code.program,
      runnerOf,
      callsBroken,
    });
  }

  async #search(
    { student: { isStale }, verdict, code, surveys, fixes }: Inquiry,
    found: Pick<Trial, 'evidence' | 'example'> & {
      group: readonly ReadyCheck[];
      failure: Failure;
      run: TracedCall;
      findings: readonly WeightedFinding[];
    },
  ): Promise<Fix | undefined> {
    const { suite, sandbox, catalogueOf } = this.#tools;
    const { group, failure, evidence, example, run, findings } = found;
    const [{ check, hidden }] = group;
    const isOwn = (each: ReadyCheck): boolean => each.check.fn === check.fn;
    const passing = suite.checks.filter(
      (each) => !(each.check.id in verdict.failures) && (!each.hidden || (hidden && isOwn(each))),
    );
    const isLikely = ({ file, line }: Place): boolean =>
      findings.some(
        (finding) => finding.weight === 'fault' && finding.file === file && finding.line === line,
      );
    // Once a fault is named for sure, an edit elsewhere matters only if a wrong result may have another cause.
    const isSettled = findings.some(isSure) && typeof example?.outcome !== 'string';
    const isOpen = (place: Place): boolean => run.hasRun(place) && (!isSettled || isLikely(place));
    const words = vocabularyOf(
      suite.checks.filter((each) => !each.hidden),
      evidence,
    );
    const isFirst = [...fixes.keys(), check.fn][0] === check.fn;
    const search = new EditSearch(
      {
        evidence,
        example,
        // Code that behaves just like a known mistake has one fault, so only a cure can point at it.
        attempts: failure.cause ? [] : (surveys.get(check.fn)?.attempts ?? []),
        budget: !isFirst ? EFFORT.later : failure.cause ? EFFORT.withACause : EFFORT.first,
        program: code.program,
        failing: group,
        passing: passing.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a))),
        runnerOf: (program) => this.#runner(program),
        isLikeReference: (runner) => isLikeReference(suite, check.fn, catalogueOf(check.fn), runner),
      },
      (function* () {
        // An edit that helped another function comes first, because the two may share the line.
        yield* [...fixes.values()].flatMap((fix) => fix?.edit ?? []);
        yield* candidatesIn(code, words, isOpen, isLikely);
      })(),
    );
    while (!isStale?.()) {
      const batch = search.take(EDITS_AT_A_TIME);
      if (batch.length === 0) break;
      await sandbox.guard(() => search.tryEach(batch));
      await new Promise((done) => setTimeout(done));
    }
    return search.best;
  }
}
