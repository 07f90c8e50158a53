import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { stageName } from '@tilework/autograder/core/words';
import { stagesBefore } from '@tilework/engine/assembly/course';
import type { JSX } from 'preact';
import { useChange, useCourse } from '../course/course.ts';
import { useDesk } from '../editor/drafts.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';

/** The way to start a stage, until it has a file. */
export function Unstarted({ stage }: { stage: StageOutline }): JSX.Element | null {
  const course = useCourse();
  const change = useChange();
  const started = useDesk()?.stageFiles;
  if (started === undefined || Object.hasOwn(started, stage.name)) return null;
  const hasSkipped = stagesBefore(course, stage).some(({ name }) => !Object.hasOwn(started, name));
  const start = (
    <Action run={change('start', { stage: stage.id })} isPrimary>
      Start {stageName(stage.id)}
    </Action>
  );
  return (
    <Notice action={start}>
      Starting gives you <code>{`${course.site ? '' : 'engine/work/'}${stage.name}.ts`}</code>, with a
      function to write for each task.
      {hasSkipped && ' The starters of the stages that you skipped come with it.'}
    </Notice>
  );
}
