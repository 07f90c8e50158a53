import { renderToString } from 'preact-render-to-string';
import type { StageInfo } from '../../core/checks/verdict.ts';
import { hashOf } from '../../support/hash.ts';
import { writeAtomically } from '../../support/write.ts';
import type { Assets } from './assets.ts';
import { PAGE_END, pageStart } from './document.tsx';
import type { Feedback } from './feedback.ts';
import { beginsWith, SIGNED_PAGE } from './own-files.ts';
import { StudentPage } from './student-page.tsx';
import { studentName } from './words.ts';

/** A page opens with a hash of all that it was drawn from, so a regrade can skip it without drawing it again. */
export function studentPageWriter(
  stages: readonly StageInfo[],
  showHidden: boolean,
  { version, studentStyle }: Assets,
): (path: string, feedback: Feedback) => void {
  const shared = hashOf(JSON.stringify([version, stages, showHidden]));
  return (path, feedback) => {
    const stamp = hashOf(shared + JSON.stringify(feedback));
    if (beginsWith(path, SIGNED_PAGE + stamp)) return;
    const start = pageStart({
      title: `${studentName(feedback)}: Tilework feedback`,
      style: studentStyle,
      stamp,
    });
    const body = renderToString(<StudentPage feedback={feedback} stages={stages} showHidden={showHidden} />);
    writeAtomically(path, start + body + PAGE_END);
  };
}
