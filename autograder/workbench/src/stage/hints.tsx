import type { StageOutline, TaskHints } from '@tilework/autograder/core/progress/protocol';
import { Prose } from '@tilework/autograder/views/index';
import { printable } from '@tilework/autograder/views/printable';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ask } from '../course/backend.ts';
import { useChange, useCourse, useReport } from '../course/course.ts';
import { useAnswer } from '../course/use-answer.ts';
import { Action } from '../frame/action.tsx';
import { Notice, Waiting } from '../frame/notice.tsx';
import { TaskHead } from './task-checks.tsx';

type TaskProps = { stage: StageOutline; task: TaskHints; isAsked: boolean };

function TaskCard({ stage, task, isAsked }: TaskProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isAsked) card.current?.querySelector('button')?.focus();
  }, [isAsked]);
  const change = useChange();
  const state = useReport(stage)?.tasks.find((each) => each.function === task.function)?.state;
  const isSpent = task.hints.length >= task.total;
  const reveal = change('hint', { stage: stage.id, task: task.function });
  return (
    <section class="card task" ref={card}>
      <TaskHead task={task} state={state} />
      {task.lead && (
        <p class="cause">
          <strong>From your failure:</strong> <Prose text={printable(task.lead)} />
        </p>
      )}
      <ol class="hints" aria-live="polite">
        {task.hints.map((hint) => (
          <li>
            <Prose text={hint} />
          </li>
        ))}
      </ol>
      <Action run={reveal} isPrimary={isAsked && !isSpent} isOff={isSpent}>
        {isSpent ? 'No more hints' : `Show hint ${task.hints.length + 1} of ${task.total}`}
        <span class="unseen"> for {task.function}</span>
      </Action>
    </section>
  );
}

function Borrow({ stage }: { stage: StageOutline }): JSX.Element | null {
  const change = useChange();
  const state = useReport(stage)?.state;
  if (state === undefined || state === 'borrowed' || state === 'passed') return null;
  if (!stage.hasReference) {
    return (
      <p class="quiet">This stage cannot be borrowed: your instructor has not released its reference.</p>
    );
  }
  return (
    <Notice action={<Action run={change('borrow', { stage: stage.id })}>Borrow this stage</Action>}>
      <strong>Still stuck?</strong> Let the reference stand in, and go on. Your file stays as it is, and the
      stage earns nothing until you write it yourself.
    </Notice>
  );
}

/** `asked` is the function whose failure led here. */
export function Hints({ stage, asked }: { stage: StageOutline; asked?: string }): JSX.Element {
  const answer = useAnswer(() => ask('hints', { stage: stage.id }), [useCourse().version]);
  if (answer.value === undefined) return <Waiting answer={answer} text="Loading…" />;
  return (
    <div class="stack">
      <p class="quiet">
        Hints cost no points. Each gives away more than the last, so try again before you take the next.
      </p>
      {answer.value.map((task) => (
        <TaskCard key={task.function} stage={stage} task={task} isAsked={task.function === asked} />
      ))}
      <Borrow stage={stage} />
    </div>
  );
}
