import type { Stage } from '@tilework/engine/assembly/stage';
import { readSources, readText } from '@tilework/engine/kit/files';
import { findStage, type Kit, referencePath } from '@tilework/engine/kit/stages';
import { failureAt, type StageReport } from '../../core/progress/progress.ts';
import type { Actions, Questions } from '../../core/progress/protocol.ts';
import type { Adviser } from '../advice/adviser.ts';
import { borrow, giveBack, requireReference } from '../borrow.ts';
import { Checker } from '../checker.ts';
import { compareBehaviour } from '../compare.ts';
import { hintsSoFar, nextHint, withLead } from '../hints.ts';
import { startStage } from '../work.ts';
import { outlineOf } from './library.ts';

type Handlers<Answers> = {
  [Name in keyof Answers]: (query: URLSearchParams) => Answers[Name] | Promise<Answers[Name]>;
};

/** The handlers by method, then by name. */
export type Api = ReadonlyMap<string, Readonly<Handlers<Record<string, unknown>>>>;

/** The students' commands, for the page. One checker serves all requests, so its sandboxes stay warm. */
export function apiOf(kit: Kit, adviser: Adviser): Api {
  const checker = new Checker(kit);
  const stageIn = (query: URLSearchParams): Stage => findStage(kit, query.get('stage') ?? '');
  const explained = async (query: URLSearchParams): Promise<StageReport> =>
    checker.explainStage((await checker.check(stageIn(query))).stages[0]);
  const change =
    (make: (kit: Kit, stage: Stage, task: string) => unknown) =>
    (query: URLSearchParams): null => {
      make(kit, stageIn(query), query.get('task') ?? '');
      return null;
    };

  const questions: Handlers<Questions> = {
    outline: () => outlineOf(kit),
    async progress() {
      const run = await checker.progress();
      // Done once the answer has gone, while the student reads. If it fails, so will the check that needs it.
      if (run.current)
        setImmediate((id) => void checker.prepare(findStage(kit, id)).catch(() => {}), run.current);
      const stages = run.stages.map((report) => ({ ...report, handout: report.lesson }));
      return { ...run, stages, sources: readSources(kit.work) };
    },
    explanation: (query) => explained(query),
    async trace(query) {
      const [report] = (await checker.check(stageIn(query))).stages;
      const failure = failureAt([report], { stage: report.id, check: query.get('check') ?? '' })?.failure;
      const trace = failure && (await checker.trace(report, failure));
      return trace ? { trace, files: readSources(kit.work) } : null;
    },
    async hints(query) {
      const report = await explained(query);
      return hintsSoFar(kit, stageIn(query)).map((hints) => withLead(hints, report));
    },
    advice: (query) => adviser.advise([stageIn(query).id]),
    comparison: (query) => compareBehaviour(kit, stageIn(query)),
  };
  const actions: Handlers<Actions> = {
    start: change(startStage),
    borrow: change(borrow),
    'give-back': change(giveBack),
    hint: change(nextHint),
    solution(query) {
      requireReference(stageIn(query), 'compared');
      return readText(referencePath(stageIn(query)));
    },
  };
  return new Map<string, Handlers<Record<string, unknown>>>([
    ['GET', questions],
    ['POST', actions],
  ]);
}
