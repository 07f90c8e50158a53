import { ownState } from '@tilework/autograder/core/progress/progress';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { SourceDiff } from '@tilework/autograder/views/index';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { send } from '../course/backend.ts';
import { useCourse, useReport } from '../course/course.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';

type RevealedProps = { stage: StageOutline; reference: string; onHide: () => void };

function Revealed({ stage, reference, onHide }: RevealedProps): JSX.Element {
  const file = useReport(stage)?.file.replace('engine/work/', '') ?? '';
  const yours = useCourse().progress?.sources[file] ?? '';
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.focus(), []);
  return (
    <>
      <div
        class="solution"
        ref={holder}
        tabIndex={0}
        role="group"
        aria-label="Your source beside the reference"
      >
        <SourceDiff
          left={{ title: `Your ${file}`, source: yours }}
          right={{ title: 'The reference', source: reference }}
        />
      </div>
      <Action run={() => Promise.resolve(onHide())}>Hide the solution</Action>
    </>
  );
}

/** The source diff. The solution is not even fetched until the student asks for it. */
export function Solution({ stage }: { stage: StageOutline }): JSX.Element {
  const [reference, setReference] = useState<string>();
  const report = useReport(stage);
  const isDone = report !== undefined && ownState(report) === 'passed';
  if (reference !== undefined) {
    return <Revealed stage={stage} reference={reference} onHide={() => setReference(undefined)} />;
  }
  const reveal = (): Promise<void> => send('solution', { stage: stage.id }).then(setReference);
  return (
    <Notice tone={isDone ? 'plain' : 'warn'} action={<Action run={reveal}>Yes, show the solution</Action>}>
      <strong>Do you want to see the solution?</strong>{' '}
      {isDone
        ? 'Yours passes, so this is a good time to see another way.'
        : 'Yours does not pass yet, and you can work it out for yourself only once. A hint may be enough.'}
    </Notice>
  );
}
