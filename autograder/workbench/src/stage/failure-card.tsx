import type { Failure } from '@tilework/autograder/core/checks/failure';
import type { StageInfo } from '@tilework/autograder/core/checks/verdict';
import { FailureView } from '@tilework/autograder/views/index';
import type { ComponentChildren, JSX } from 'preact';
import { useCourse } from '../course/course.ts';

/** A longer line is no help to a reader. */
const LONGEST_LINE = 200;

type FailureCardProps = { failure: Failure; info: StageInfo; children?: ComponentChildren };

/** A failure, with the student's own line quoted, and buttons at its foot. */
export function FailureCard({ failure, info, children }: FailureCardProps): JSX.Element {
  const { place } = failure;
  const sources = Object.entries(useCourse().progress?.sources ?? {});
  const [, source] = sources.find(([file]) => file === place?.file) ?? [];
  const line = place && source?.split('\n')[place.line - 1]?.trim().slice(0, LONGEST_LINE);
  return (
    <FailureView failure={failure} rules={info.rules} sourceLine={line}>
      {children && <div class="buttons">{children}</div>}
    </FailureView>
  );
}
