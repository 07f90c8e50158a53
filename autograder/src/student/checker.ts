import {
  type Assembly,
  type Files,
  type Program,
  reachableFrom,
  withOwn,
} from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { assemble } from '@tilework/engine/kit/assemble';
import { findStage, hasReference, type Kit, stagesBefore } from '@tilework/engine/kit/stages';
import type { Failure } from '../core/checks/failure.ts';
import type { Trace } from '../core/checks/trace.ts';
import type { StageInfo, StageVerdict } from '../core/checks/verdict.ts';
import { Examiner } from '../core/examiner.ts';
import { nextStep } from '../core/progress/next-step.ts';
import {
  failureAt,
  focusFrom,
  focusOf,
  ownState,
  type StageReport,
  taskReports,
} from '../core/progress/progress.ts';
import type { CheckRun, CourseRun } from '../core/progress/protocol.ts';
import type { StudentCode } from '../core/tutor/investigator.ts';
import { openExaminer } from '../course/open-examiner.ts';
import { visiblePack } from '../course/packs.ts';
import { ownRules } from '../course/rules.ts';
import { typeServiceOf } from '../course/type-library.ts';
import { currentStage, fileOf, nextStage, ownAssembly, shownPath, startedStages, type Work } from './work.ts';

/** The ids of the stages that a run shows in full, which are those worth advice. */
export function stagesConcerned({ stages, focus }: CheckRun): string[] {
  return [stages.at(0)?.id, focus?.stage].filter((id) => id !== undefined);
}

/** The student's work at one moment. Every report of a run is made from the same one. */
type CheckedWork = {
  assembly: Assembly & Work;
  program: Program;
  reports: Map<string, StageReport>;
  verdicts: Map<string, StageVerdict>;
};

type Opened = { info: StageInfo; examiner: Examiner; last?: { key: string; verdict: StageVerdict } };

/** Everything that a stage's verdict depends on. */
function keyOf({ modules, standIns }: Program, stage: Stage, kit: Kit): string {
  const borrowed = Object.keys(standIns).sort();
  // A borrowed reference may import an earlier stage that the student's own file does not.
  const earlier = stagesBefore(kit, stage);
  const roots = borrowed.length === 0 ? [stage] : [stage, ...earlier];
  return JSON.stringify([borrowed, roots.map(({ name }) => reachableFrom(modules, name))]);
}

/** Runs the visible checks on `engine/work`. Keep one: it holds its sandboxes open, and reruns only what changed. */
export class Checker {
  readonly #kit: Kit;
  readonly #opened = new Map<string, Promise<Opened>>();
  /** The work that each report speaks of, and each verdict's explanation once it has been asked for. */
  readonly #checked = new WeakMap<StageReport, CheckedWork>();
  readonly #explained = new WeakMap<StageVerdict, { files: string; verdict: Promise<StageVerdict> }>();
  #latest: Files = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(kit: Kit) {
    this.#kit = kit;
  }

  /** Checks one stage, followed by any that it blames; or else the current stage, then the earlier ones. */
  check(asked?: Stage): Promise<CheckRun> {
    // One at a time, so that the last answer is always about the last save.
    const run = this.#queue.then(() => this.#run(asked));
    this.#queue = run.catch(() => undefined);
    return run;
  }

  /** The same as `check()`, but with every stage of the course, in the course's order. */
  async progress(): Promise<CourseRun> {
    const run = await this.check();
    const assembly = ownAssembly(this.#kit);
    const stages = this.#kit.stages.map(
      (stage) => run.stages.find(({ id }) => id === stage.id) ?? this.#unchecked(stage, assembly),
    );
    const optional: StageReport[] = [];
    for (const stage of this.#kit.optional) {
      const isStarted = fileOf(stage, assembly) !== undefined;
      optional.push(isStarted ? (await this.check(stage)).stages[0] : this.#unchecked(stage, assembly));
    }
    return { ...run, stages, optional };
  }

  /** The same run, with findings and suspect lines in its failures. This takes longer, so it follows the verdict. */
  async explain<Run extends CheckRun>(run: Run): Promise<Run> {
    const stages: StageReport[] = [];
    for (const report of run.stages) stages.push(await this.explainStage(report));
    return { ...run, stages };
  }

  async explainStage(report: StageReport): Promise<StageReport> {
    const checked = this.#checked.get(report);
    // If an earlier stage may be at fault, no line of this one is blamed.
    if (!checked || ownState(report) !== 'failing' || report.suspects.length > 0) return report;
    const stage = findStage(this.#kit, report.id);
    const { info, examiner } = await this.#open(stage);
    const [plain, written] = [checked.verdicts.get(stage.id)!, this.#written(stage, checked)];
    const files = JSON.stringify(written.files);
    if (this.#explained.get(plain)?.files !== files)
      this.#explained.set(plain, { files, verdict: examiner.investigator.explain(written, plain) });
    const verdict = await this.#explained.get(plain)!.verdict;
    if (written.isStale?.()) this.#explained.delete(plain);
    return { ...report, tasks: taskReports(stage, info, verdict) };
  }

  /** The call of a failure in this report, line by line. */
  async trace(report: StageReport, failure: Failure): Promise<Trace | undefined> {
    const stage = findStage(this.#kit, report.id);
    const { examiner } = await this.#open(stage);
    return examiner.investigator.trace(this.#written(stage, this.#checked.get(report)!), failure);
  }

  /** The same for the failure that a run shows in full. */
  async traceFocus({ stages, focus }: CheckRun): Promise<Trace | undefined> {
    const [report, found] = [stages.find(({ id }) => id === focus?.stage), failureAt(stages, focus)];
    return report && found && this.trace(report, found.failure);
  }

  #written(stage: Stage, { program, assembly: { files, stageFiles } }: CheckedWork): StudentCode {
    return {
      program: withOwn(program, stage),
      files,
      typeErrorsIn: (file) => typeServiceOf(this.#kit).use(files, stageFiles).errorsIn(file),
      isStale: () => JSON.stringify(this.#latest) !== JSON.stringify(files),
    };
  }

  /** Works out how a stage's known mistakes behave, so that the first failure after a save need not wait for it. */
  async prepare(stage: Stage): Promise<void> {
    await (await this.#open(stage)).examiner.catalogues();
  }

  async #run(asked: Stage | undefined): Promise<CheckRun> {
    const kit = this.#kit;
    const assembly = ownAssembly(kit);
    this.#latest = assembly.files;
    const latest = currentStage(kit, assembly);
    const wanted = asked
      ? [asked]
      : [...new Set([...startedStages(kit, assembly), ...(latest ? [latest] : [])])].reverse();
    // Each stage's checks are prepared while the student's files compile.
    const opening = wanted.filter((stage) => fileOf(stage, assembly)).map((stage) => this.#open(stage));
    const [program] = await Promise.all([assemble(kit, assembly), ...opening]);
    const checked: CheckedWork = { assembly, program, reports: new Map(), verdicts: new Map() };

    const stages: StageReport[] = [];
    // The list grows as the loop goes, by each stage that gets the blame.
    for (const stage of wanted) {
      const report = await this.#report(stage, checked);
      const blamed = kit.stages.filter(({ id }) => [...report.blockedBy, ...report.suspects].includes(id));
      stages.push(report);
      wanted.push(...blamed.filter((each) => !wanted.includes(each)));
    }

    const isSettled = (report: StageReport, index: number): boolean =>
      ownState(report) === 'passed' || (index > 0 && report.state === 'borrowed');
    const passed = stages.length > 0 && stages.every(isSettled);
    const focus = asked && !passed ? focusFrom(stages[0], stages) : focusOf(stages);
    const current = latest?.id ?? null;
    const position = {
      unstarted: nextStage(kit, assembly),
      isLookingBack: asked !== undefined && asked.id !== current,
    };
    const next = nextStep(stages, focus, position, asked ? `check ${asked.number}` : 'check');
    return { current, passed, stages, focus, next };
  }

  #open(stage: Stage): Promise<Opened> {
    let opened = this.#opened.get(stage.id);
    if (opened === undefined) {
      opened = visiblePack(this.#kit, stage).then(async (pack) => ({
        info: pack.info,
        examiner: await openExaminer(pack),
      }));
      this.#opened.set(stage.id, opened);
      opened.catch(() => this.#opened.delete(stage.id));
    }
    return opened;
  }

  async #verdict(opened: Opened, stage: Stage, program: Program): Promise<StageVerdict> {
    const key = keyOf(program, stage, this.#kit);
    if (opened.last?.key === key) return opened.last.verdict;
    const verdict = await opened.examiner.examine(program);
    const isByTheClock = Object.values(verdict.failures).some(({ kind }) => kind === 'timeout');
    opened.last = isByTheClock ? undefined : { key, verdict };
    return verdict;
  }

  #unchecked(stage: Stage, assembly: Assembly & Work): StageReport {
    const { id, number, title, game, playable } = stage;
    return {
      ...{ id, number, title, game, playable },
      file: shownPath(this.#kit, this.#kit.work, fileOf(stage, assembly) ?? stage.file),
      lesson: shownPath(this.#kit, stage.dir, 'README.md'),
      state: assembly.borrowed.includes(id) ? 'borrowed' : 'not-started',
      tasks: stage.tasks.map((task) => ({
        function: task.function,
        title: task.title,
        state: 'todo',
        checks: [],
      })),
      hiddenRules: Object.keys(ownRules(stage)),
      blockedBy: [],
      suspects: [],
      info: null,
    };
  }

  async #report(stage: Stage, checked: CheckedWork): Promise<StageReport> {
    const known = checked.reports.get(stage.id);
    if (known !== undefined) return known;
    const base = this.#unchecked(stage, checked.assembly);
    if (fileOf(stage, checked.assembly) === undefined) return base;

    const opened = await this.#open(stage);
    const verdict = await this.#verdict(opened, stage, withOwn(checked.program, stage));
    const found = { tasks: taskReports(stage, opened.info, verdict), blockedBy: verdict.blockedBy };
    const hasFailures = Object.keys(verdict.failures).length > 0;
    const report = {
      ...base,
      ...found,
      state: base.state === 'borrowed' ? base.state : ownState(found),
      suspects: hasFailures ? await this.#suspects(stage, checked) : [],
      info: opened.info,
    };
    checked.reports.set(stage.id, report);
    checked.verdicts.set(stage.id, verdict);
    this.#checked.set(report, checked);
    return report;
  }

  /** The examiner blames a stage by swapping its reference in. Without that, its own checks are the only evidence. */
  async #suspects(stage: Stage, checked: CheckedWork): Promise<string[]> {
    const imported = reachableFrom(checked.program.modules, stage.name);
    const suspects: string[] = [];
    for (const earlier of stagesBefore(this.#kit, stage)) {
      if (!Object.hasOwn(imported, earlier.name) || hasReference(earlier)) continue;
      if ((await this.#report(earlier, checked)).state !== 'passed') suspects.push(earlier.id);
    }
    return suspects;
  }
}
