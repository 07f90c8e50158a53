import type { Example } from '@tilework/autograder/core/checks/failure';
import { isPlayable } from '@tilework/autograder/core/progress/playable';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { ask } from '../course/backend.ts';
import { useCourse } from '../course/course.ts';
import { useAnswer } from '../course/use-answer.ts';
import { Notice, Waiting } from '../frame/notice.tsx';
import { FailureCard } from './failure-card.tsx';

type BehaviourProps = { stage: StageOutline; onPlay: (example?: Example) => void };

/** The smallest input on which each function and its reference differ. It reveals no source. */
export function Behaviour({ stage, onPlay }: BehaviourProps): JSX.Element {
  const answer = useAnswer(() => ask('comparison', { stage: stage.id }), [useCourse().version]);
  if (answer.value === undefined) return <Waiting answer={answer} text="Looking for a difference…" />;
  const { info, cases, differences } = answer.value;
  if (differences.length === 0) {
    return (
      <Notice tone="good">
        <strong>No difference found.</strong> Your code and the reference agreed in all {cases} cases.
      </Notice>
    );
  }
  return (
    <div class="stack">
      {differences.map((difference) =>
        difference.kind === 'todo' ? (
          <p>
            <code>{difference.function}</code> is still to do.
          </p>
        ) : (
          <FailureCard failure={difference} info={info}>
            {isPlayable(stage, difference) && (
              <button class="tw-button" onClick={() => onPlay(difference.example)}>
                Play it side by side
              </button>
            )}
          </FailureCard>
        ),
      )}
    </div>
  );
}
