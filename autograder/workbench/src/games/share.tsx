import { download } from '@tilework/autograder/views/download';
import { SHARE_TEMPLATE, type Shareable, shareFile } from '@tilework/engine/play/share/shared';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engineOf, readBuilt } from '../course/backend.ts';
import { useCourse } from '../course/course.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';

/** Downloads the file that `tilework share` writes. */
export function Share({ what }: { what: Shareable }): JSX.Element | null {
  const [warning, setWarning] = useState<string>();
  if (!useCourse().canShare) return null;

  async function share(): Promise<void> {
    const file = shareFile(await readBuilt(SHARE_TEMPLATE), await engineOf('yours'), what);
    download(file.name, new Blob([file.html], { type: 'text/html' }));
    setWarning(file.warning);
  }
  return (
    <Notice tone={warning ? 'warn' : 'plain'} action={<Action run={share}>Share as a file</Action>}>
      <span role="status">
        {warning ?? 'Keep this game as one file that opens on any computer or phone. It holds your answers.'}
      </span>
    </Notice>
  );
}
