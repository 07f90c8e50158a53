import { type Program, reachableFrom } from '@tilework/engine/assembly/program';
import { assemble, type Assembly, namedAssembly } from '@tilework/engine/kit/assemble';
import { hasReference, type Kit, type Stage } from '@tilework/engine/kit/stages';
import type { StageInfo, StageVerdict } from '../core/checks/verdict.ts';
import { Examiner } from '../core/examiner.ts';
import { type NextStep, nextStep } from '../core/progress/next-step.ts';
import {
  type Focus,
  focusFrom,
  focusOf,
  ownState,
  type StageReport,
  taskReports,
} from '../core/progress/progress.ts';
import { buildPack, hiddenRules } from '../course/packs.ts';
import { fileOf, nextStage, shownPath, startedStages } from './work.ts';

/** The result of one `check`. */
export type CheckRun = {
  /** The id of the latest stage that has a file. */
  readonly current: string | null;
  /** True if the student's own code passes the first stage, and each other one passes or is borrowed. */
  readonly passed: boolean;
  readonly stages: readonly StageReport[];
  readonly focus: Focus | null;
  readonly next: NextStep;
};

/** The ids of the stages that a run shows in full, which are those worth advice. */
export function stagesConcerned({ stages, focus }: CheckRun): string[] {
  return [stages.at(0)?.id, focus?.stage].filter((id) => id !== undefined);
}

/** The student's work at one moment. Every report of a run is made from the same one. */
type Snapshot = { assembly: Assembly; program: Program; reports: Map<string, StageReport> };

type Opened = { info: StageInfo; examiner: Examiner; last?: { key: string; verdict: StageVerdict } };

/** The program in which the student's own file answers for this stage, even if it is borrowed. */
export function withOwn(program: Program, stage: Pick<Stage, 'name'>): Program {
  const standIns = Object.entries(program.standIns).filter(([name]) => name !== stage.name);
  return { ...program, standIns: Object.fromEntries(standIns) };
}

/** Everything that a stage's verdict depends on. */
function keyOf({ modules, standIns }: Program, stage: Stage, kit: Kit): string {
  const borrowed = Object.keys(standIns).sort();
  // A borrowed reference may import an earlier stage that the student's own file does not.
  const earlier = kit.stages.filter(({ number }) => Number(number) < Number(stage.number));
  const roots = borrowed.length === 0 ? [stage] : [stage, ...earlier];
  return JSON.stringify([borrowed, roots.map(({ name }) => reachableFrom(modules, name))]);
}

/** Runs the visible checks on `engine/work`. Keep one: it holds its sandboxes open, and reruns only what changed. */
export class Checker {
  readonly #kit: Kit;
  readonly #opened = new Map<string, Promise<Opened>>();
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
  async progress(): Promise<CheckRun> {
    const run = await this.check();
    const assembly = namedAssembly(this.#kit, 'yours');
    const stages = this.#kit.stages.map(
      (stage) => run.stages.find(({ id }) => id === stage.id) ?? this.#unchecked(stage, assembly),
    );
    return { ...run, stages };
  }

  /** Works out how a stage's known mistakes behave, so that the first failure after a save need not wait for it. */
  async prepare(stage: Stage): Promise<void> {
    await (await this.#open(stage)).examiner.catalogues();
  }

  async #run(asked: Stage | undefined): Promise<CheckRun> {
    const kit = this.#kit;
    const assembly = namedAssembly(kit, 'yours');
    const started = startedStages(kit, assembly.files);
    const wanted = asked ? [asked] : started.toReversed();
    // Each stage's checks are prepared while the student's files compile.
    const opening = wanted.filter((stage) => started.includes(stage)).map((stage) => this.#open(stage));
    const [program] = await Promise.all([assemble(kit, assembly), ...opening]);
    const snapshot: Snapshot = { assembly, program, reports: new Map() };

    const stages: StageReport[] = [];
    // The list grows as the loop goes, by each stage that gets the blame.
    for (const stage of wanted) {
      const report = await this.#report(stage, snapshot);
      const blamed = kit.stages.filter(({ id }) => [...report.blockedBy, ...report.suspects].includes(id));
      stages.push(report);
      wanted.push(...blamed.filter((each) => !wanted.includes(each)));
    }

    const isSettled = (report: StageReport, index: number): boolean =>
      ownState(report) === 'passed' || (index > 0 && report.state === 'borrowed');
    const passed = stages.length > 0 && stages.every(isSettled);
    const focus = asked && !passed ? focusFrom(stages[0], stages) : focusOf(stages);
    const current = started.at(-1)?.id ?? null;
    const position = {
      unstarted: nextStage(kit, assembly.files),
      isLookingBack: asked !== undefined && asked.id !== current,
    };
    const next = nextStep(stages, focus, position, asked ? `check ${asked.number}` : 'check');
    return { current, passed, stages, focus, next };
  }

  #open(stage: Stage): Promise<Opened> {
    let opened = this.#opened.get(stage.id);
    if (opened === undefined) {
      opened = buildPack(this.#kit, stage, { hidden: false }).then(async (pack) => ({
        info: pack.info,
        examiner: await Examiner.open(pack),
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

  #unchecked(stage: Stage, { files, borrowed }: Assembly): StageReport {
    const { id, number, title, game, playable } = stage;
    return {
      ...{ id, number, title, game, playable },
      file: shownPath(this.#kit, this.#kit.work, fileOf(stage, files) ?? stage.file),
      handout: shownPath(this.#kit, stage.dir, 'README.md'),
      state: borrowed.includes(id) ? 'borrowed' : 'not-started',
      tasks: stage.tasks.map((task) => ({
        function: task.function,
        title: task.title,
        state: 'todo',
        checks: [],
      })),
      hiddenRules: hiddenRules(stage),
      blockedBy: [],
      suspects: [],
      info: null,
    };
  }

  async #report(stage: Stage, snapshot: Snapshot): Promise<StageReport> {
    const known = snapshot.reports.get(stage.id);
    if (known !== undefined) return known;
    const base = this.#unchecked(stage, snapshot.assembly);
    if (fileOf(stage, snapshot.assembly.files) === undefined) return base;

    const opened = await this.#open(stage);
    const verdict = await this.#verdict(opened, stage, withOwn(snapshot.program, stage));
    const found = { tasks: taskReports(stage, opened.info, verdict), blockedBy: verdict.blockedBy };
    const hasFailures = Object.keys(verdict.failures).length > 0;
    const report = {
      ...base,
      ...found,
      state: base.state === 'borrowed' ? base.state : ownState(found),
      suspects: hasFailures ? await this.#suspects(stage, snapshot) : [],
      info: opened.info,
    };
    snapshot.reports.set(stage.id, report);
    return report;
  }

  /** The examiner blames a stage by swapping its reference in. Without that, its own checks are the only evidence. */
  async #suspects(stage: Stage, snapshot: Snapshot): Promise<string[]> {
    const imported = reachableFrom(snapshot.program.modules, stage.name);
    const suspects: string[] = [];
    for (const earlier of this.#kit.stages) {
      if (earlier.id === stage.id) break;
      if (!Object.hasOwn(imported, earlier.name) || hasReference(earlier)) continue;
      if ((await this.#report(earlier, snapshot)).state !== 'passed') suspects.push(earlier.id);
    }
    return suspects;
  }
}
