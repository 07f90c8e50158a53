import type { StageReport } from '@tilework/autograder/core/progress/progress';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { useChange } from '../course/course.ts';
import { useDesk } from '../editor/drafts.ts';
import { EditorSwitch } from '../editor/split.tsx';
import { Action } from '../frame/action.tsx';

/** What can be done to a stage from any of its tabs. Each of these can be taken back. */
export function StageTools({ stage, report }: { stage: StageOutline; report?: StageReport }): JSX.Element {
  const change = useChange();
  const last = useDesk()?.lastChange;
  const query = { stage: stage.id };
  return (
    <div class="buttons tools">
      <EditorSwitch />
      {report && stage.hasReference && report.state !== 'borrowed' && (
        <Action run={change('borrow', query)}>Borrow this stage</Action>
      )}
      {report?.info && <Action run={change('reset', query)}>Reset to the starter</Action>}
      {last?.action === 'reset' && last.stage === stage.id && (
        <Action run={change('undo')}>Undo the reset</Action>
      )}
    </div>
  );
}
