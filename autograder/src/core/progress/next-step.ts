import type { Failure } from '../checks/failure.ts';
import { stageName, stageTitle } from '../words.ts';
import { failureAt, type Focus, type StageReport } from './progress.ts';

/** What to do now: a sentence, and the command to type. */
export type NextStep = { readonly text: string; readonly command: string };

/** How far the student has come, beyond the stages that were checked. */
export type Position = {
  /** The first stage without a file, if there is one. */
  readonly unstarted: Pick<StageReport, 'number' | 'title'> | undefined;
  /** The kind of stage that was named, if it is not the current one. */
  readonly aside: 'earlier' | 'optional' | undefined;
};

function step(text: string, command: string): NextStep {
  return { text, command: `npx tilework ${command}` };
}

/** A fault that comes before any call, such as a syntax error, may be anywhere, and so names no function. */
export function whatToFix({ example, place, function: name }: Failure, file: string): string {
  if (example !== undefined) return `${name} in ${file}`;
  return place ? `line ${place.line} of ${place.file}` : file;
}

function workOn(report: StageReport, focus: Focus, check: string): NextStep {
  const { number, file, lesson } = report;
  if (report.info === null) return step(`Start ${stageName(number)}, ${report.title}.`, `next ${number}`);
  if (focus.function === undefined) {
    const text = `${stageTitle(number)} goes wrong on an input that its visible checks do not try. Find that input.`;
    return step(text, `compare ${number}`);
  }
  const failure = failureAt([report], focus)?.failure;
  if (failure === undefined) {
    return step(`Write ${focus.function} in ${file}. Its rules are in ${lesson}.`, check);
  }
  const hint = failure.example === undefined ? '' : ` If you are stuck: npx tilework hint ${number}`;
  return step(`Fix ${whatToFix(failure, file)}.${hint}`, check);
}

/** `check` is the command that gave these reports, such as `check 03`. */
export function nextStep(
  reports: readonly StageReport[],
  focus: Focus | null,
  { unstarted, aside }: Position,
  check: string,
): NextStep {
  const focused = reports.find(({ id }) => id === focus?.stage);
  if (focus && focused) return workOn(focused, focus, check);

  const borrowed = reports.filter(({ state }) => state === 'borrowed');
  const done = borrowed.find(({ tasks }) => tasks.every(({ state }) => state === 'passed'));
  if (done) {
    return step(
      `Your own ${stageName(done.number)} passes, so give the reference back.`,
      `borrow ${done.number} --return`,
    );
  }
  if (aside === 'earlier') return step('Go back to your current stage.', 'check');
  if (aside === 'optional') return step('See what is left to do.', 'status');
  if (unstarted) return step(`Start stage ${unstarted.number}, ${unstarted.title}.`, 'next');
  const owed = borrowed.at(-1);
  if (owed) {
    return step(
      `${stageTitle(owed.number)} earns nothing until you write it yourself.`,
      `check ${owed.number}`,
    );
  }
  return { text: 'There is no later stage in this copy. Play what you have built.', command: 'npm start' };
}
