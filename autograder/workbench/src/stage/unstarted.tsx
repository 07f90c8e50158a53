import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { labelOf, useChange, useCourse } from '../course/course.ts';
import { useDesk } from '../editor/drafts.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';

/** The way to start a stage, until it has a file. */
export function Unstarted({ stage }: { stage: StageOutline }): JSX.Element | null {
  const { stages, site } = useCourse();
  const change = useChange();
  const started = useDesk()?.stageFiles;
  if (started === undefined || Object.hasOwn(started, stage.name)) return null;
  const hasSkipped = stages.some(
    ({ id, number, name }) =>
      id !== stage.id &&
      Number(number) <= Number(stage.after ?? stage.number) &&
      !Object.hasOwn(started, name),
  );
  const start = (
    <Action run={change('start', { stage: stage.id })} isPrimary>
      Start {labelOf(stage).toLowerCase()}
    </Action>
  );
  return (
    <Notice action={start}>
      Starting gives you <code>{`${site ? '' : 'engine/work/'}${stage.name}.ts`}</code>, with a function to
      write for each task.{hasSkipped && ' The starters of the stages that you skipped come with it.'}
    </Notice>
  );
}
