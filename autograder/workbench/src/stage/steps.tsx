import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { Stepper } from '@tilework/autograder/views/index';
import type { JSX } from 'preact';
import { ask } from '../course/backend.ts';
import { useCourse } from '../course/course.ts';
import { useAnswer } from '../course/use-answer.ts';
import { Waiting } from '../frame/notice.tsx';

/** The failing call of a check, to step through. It is traced again after each save. */
export function Steps({ stage, check }: { stage: StageOutline; check: string }): JSX.Element {
  const answer = useAnswer(() => ask('trace', { stage: stage.id, check }), [useCourse().version]);
  if (answer.value === undefined) return <Waiting answer={answer} text="Running your code, line by line…" />;
  if (answer.value === null) return <p class="quiet">This call cannot be stepped through.</p>;
  return <Stepper {...answer.value} />;
}
