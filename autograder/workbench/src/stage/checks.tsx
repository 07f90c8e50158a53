import { focusWithin } from '@tilework/autograder/core/progress/progress';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { Waiting } from '../frame/notice.tsx';
import { Advice } from './advice.tsx';
import { TaskChecks } from './task-checks.tsx';
import { useExplained } from './use-explained.ts';

/** Every visible check. One failure is open: the one that the address names, or else the first. */
export function Checks({ stage, opened }: { stage: StageOutline; opened?: string }): JSX.Element {
  const report = useExplained(stage);
  if (report === undefined) return <Waiting text="Checking your work…" />;
  const { tasks, info, hiddenRules } = report;
  const asked = tasks.flatMap(({ checks }) => checks).find(({ id, passed }) => id === opened && !passed);
  const hasSyntaxError = tasks.some(({ checks }) => checks.some(({ failure }) => failure?.kind === 'syntax'));
  const open = asked?.id ?? focusWithin(report).check;
  return (
    <div class="stack">
      <p class="quiet">
        The checks run whenever your code changes.
        {hiddenRules.length > 0 &&
          ` Grading adds hidden ones, with other inputs, on ${hiddenRules.length === 1 ? 'rule' : 'rules'} ${hiddenRules.join(', ')}.`}
      </p>
      {tasks.map((task) => (
        <TaskChecks key={task.function} stage={stage} task={task} info={info} open={open} asked={asked?.id} />
      ))}
      {info && !hasSyntaxError && <Advice stage={stage} />}
    </div>
  );
}
