import { unzipWork, zipWork } from '@tilework/autograder/core/workspace/work-zip';
import { download } from '@tilework/autograder/views/download';
import { send } from '../course/backend.ts';
import { drafts } from '../editor/drafts.ts';

/** Downloads the zip that `tilework submit` writes, with whatever is typed and could not be saved. */
export async function downloadWork(): Promise<void> {
  // If the work cannot be read afresh, what this tab has is all the more worth keeping.
  await drafts.refresh().catch(() => undefined);
  const { files } = drafts;
  if (Object.keys(files).length === 0)
    throw new Error('There is nothing to download yet. Start a stage first.');
  download('submission.zip', new Blob([zipWork(files)], { type: 'application/zip' }));
}

/** Takes the files of a zip into the work. Gives their paths, and the names of the copies of those they replaced. */
export async function openWork(zip: File): Promise<{ opened: string[]; kept: readonly string[] }> {
  const files = unzipWork(zip.name, new Uint8Array(await zip.arrayBuffer()));
  return { opened: Object.keys(files), kept: await send('replace', { files }) };
}
