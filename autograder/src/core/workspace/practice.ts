// Questions on the student's own code, for practice. A question follows from its name, so nothing is stored.
import { seededRandom } from '@tilework/engine';
import { findStage } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Files } from '@tilework/engine/assembly/program';
import { isRunaway, type Outcome } from '../checks/runner.ts';
import { canonical, inline } from '../checks/values.ts';
import { ownState } from '../progress/progress.ts';
import type { CheckQuestions, Handlers, Marked, Query } from '../progress/protocol.ts';
import { askBug, type Bug } from '../questions/bug.ts';
import { inRandomOrder } from '../questions/chance.ts';
import { Subject } from '../questions/subject.ts';
import { askTrace, recorder, type Traced } from '../questions/trace.ts';
import { type Field, fieldsOf, readFields, readValue } from '../questions/typed.ts';
import { traceOf } from '../tracing/draw-trace.ts';
import type { WorkChecker } from './checker.ts';

type Made = { readonly subject: Subject; readonly files: Files } & (
  { readonly traced: Traced } | { readonly bug: Bug }
);

const STEPS_SHOWN = 400;

async function make(checker: WorkChecker, { stage: id = '', name = '' }: Query): Promise<Made | undefined> {
  const stage = findStage(checker.workspace, id);
  const [report] = (await checker.check(stage)).stages;
  if (ownState(report) !== 'passed') return undefined;
  const [{ program, files }, grader] = [checker.basisOf(report)!, await checker.graderOf(stage)];
  const random = seededRandom(name);
  const choices = stage.tasks.flatMap((task) =>
    [true, false].map((isTrace) => ({ fn: task.function, isTrace })),
  );
  for (const { fn, isTrace } of inRandomOrder(choices, random)) {
    const subject = new Subject(grader, fn, program, files);
    const [traced, bug] = isTrace
      ? [await askTrace(subject, random)]
      : [undefined, await askBug(subject, random)];
    if (traced) return { subject, files, traced };
    if (bug) return { subject, files, bug };
  }
  return undefined;
}

function blankFields(made: Made): Field[] {
  if ('traced' in made) return [{ label: made.traced.posed.question.variable, text: '' }];
  if (made.bug.posed.question.asks === 'line') return [{ label: 'The number of the line', text: '' }];
  const { pack, suite } = made.subject.grader;
  return made.bug.harmless!.flatMap((arg, at) =>
    fieldsOf(pack.parameters[made.subject.fn][at], arg, suite.notations),
  );
}

async function markTrace(
  { subject, files }: Made,
  { posed, call, step }: Traced,
  [typed]: readonly Field[],
): Promise<Marked> {
  const { suite, sandbox } = subject.grader;
  const { answer } = posed.question;
  if (canonical(readValue(typed, answer, suite.notations)) === canonical(answer)) return { isRight: true };
  const { sites, record } = await recorder(subject, STEPS_SHOWN, 'finish');
  const recorded = await sandbox.guard(() => record(call));
  const ending = { function: call.fn, kind: 'wrong-result', summary: '' } as const;
  return {
    isRight: false,
    steps: recorded && { trace: traceOf(sites, ending, suite.notations, recorded), files, start: step },
  };
}

function inWords(outcome: Outcome): string {
  return typeof outcome === 'string' ? `returns ${inline(JSON.parse(outcome))}` : 'throws an error';
}

/** Says why an input does not show the bug, or nothing if it does. */
function whyNot(
  { subject }: Made,
  { harmless, program }: Bug,
  typed: readonly Field[],
): Promise<string | undefined> {
  const { fn, grader, code } = subject;
  const values = harmless!.map((arg, at) =>
    readFields(grader.pack.parameters[fn][at], arg, typed, grader.suite.notations),
  );
  const args = JSON.stringify(values);
  const call = { fn, args, seed: '', size: 2 * args.length };
  return grader.sandbox.guard(() => {
    const [before, after] = [code.program, program].map((each) => subject.runnerOf(each).call(call));
    if (typeof before !== 'string' && (isRunaway(before) || !before.isRangeError))
      throw new InputError(
        'Your unchanged code cannot take this input either. Type one that the rules allow.',
      );
    const gist = (outcome: Outcome): unknown =>
      typeof outcome === 'string' ? canonical(JSON.parse(outcome)) : outcome.isRangeError;
    return gist(before) === gist(after)
      ? `On your input, the code ${inWords(before)} with the change and without it.`
      : undefined;
  });
}

async function markBug(made: Made, bug: Bug, typed: readonly Field[]): Promise<Marked> {
  const { asks, file, line } = bug.posed.question;
  const note = asks === 'input' ? await whyNot(made, bug, typed) : undefined;
  const number = /\d+/.exec(typed[0].text)?.[0];
  if (asks === 'line' && number === undefined)
    throw new InputError('Type the number that stands beside the line.');
  if (asks === 'input' ? note === undefined : Number(number) === line) return { isRight: true };
  const files = { ...made.files, ...bug.files };
  const trace = await made.subject.grader.bugFinder.trace({ program: bug.program, files }, bug.failure);
  // A changed line may lie inside a statement that starts above it.
  const distances =
    trace?.steps.map((step) => (step.file === file && step.line <= line ? line - step.line : Infinity)) ?? [];
  return {
    isRight: false,
    note,
    steps: trace && { trace, files, start: distances.indexOf(Math.min(...distances)) },
  };
}

export function practiceOn(checker: WorkChecker): Handlers<Pick<CheckQuestions, 'practice' | 'answer'>> {
  return {
    async practice(query) {
      const made = await make(checker, query);
      return made
        ? { posed: ('traced' in made ? made.traced : made.bug).posed, fields: blankFields(made) }
        : null;
    },
    async answer(query) {
      const made = await make(checker, query);
      if (made === undefined)
        throw new InputError('Your code has changed, and no longer passes. Look at the checks.');
      const texts = JSON.parse(query.text ?? '[]') as string[];
      const typed = blankFields(made).map(({ label }, at) => ({ label, text: texts.at(at) ?? '' }));
      return 'traced' in made ? markTrace(made, made.traced, typed) : markBug(made, made.bug, typed);
    },
  };
}
