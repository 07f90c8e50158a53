import type { Failure } from '@tilework/autograder/checks/failure';
import type { StageInfo } from '@tilework/autograder/checks/verdict';
import { FailureView } from '@tilework/autograder/reports/views/index';
import { canShow } from '@tilework/engine/kit/play/index';
import type { ComponentChildren, JSX } from 'preact';
import { useCourse } from '../course/course.ts';
import type { Level } from '../games/game.tsx';

/** A longer line is no help to a reader. */
const LONGEST_LINE = 200;

export function isPlayable(level: Level | undefined, { example }: Failure): boolean {
  return level !== undefined && example !== undefined && canShow(level.game, example.args);
}

type Props = { failure: Failure; info: StageInfo; children?: ComponentChildren };

/** A failure, with the student's own line quoted, and buttons at its foot. */
export function FailureCard({ failure, info, children }: Props): JSX.Element {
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
