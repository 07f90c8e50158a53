import type { Failure } from '@tilework/autograder/core/checks/failure';
import type { StageInfo } from '@tilework/autograder/core/checks/verdict';
import { quotedLines } from '@tilework/autograder/views/explanation';
import { FailureView } from '@tilework/autograder/views/index';
import type { ComponentChildren, JSX } from 'preact';
import { useCourse } from '../course/course.ts';

type FailureCardProps = { failure: Failure; info: StageInfo; children?: ComponentChildren };

/** A failure, with the student's own lines quoted, and buttons at its foot. */
export function FailureCard({ failure, info, children }: FailureCardProps): JSX.Element {
  const lines = quotedLines(failure, useCourse().progress?.sources ?? {});
  return (
    <FailureView failure={failure} rules={info.rules} lines={lines}>
      {children && <div class="buttons">{children}</div>}
    </FailureView>
  );
}
