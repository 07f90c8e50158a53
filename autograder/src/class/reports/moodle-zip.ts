import { readFileSync } from 'node:fs';
import { zipFiles } from '../../support/zip.ts';
import { SIGNATURE } from './own-files.ts';

export type MoodlePage = { readonly id: string; readonly name?: string; readonly path: string };

/** Moodle splits the folder's name at underscores to find the id, so the student's name must hold none. */
function entryName({ id, name = '' }: MoodlePage): string {
  const safe = name.replace(/[_/\\:*?"<>|\p{C}]+/gu, ' ').replace(/^[.\s]+/, '');
  return `${[...safe].slice(0, 60).join('').trim() || 'Participant'}_${id}_assignsubmission_file/feedback.html`;
}

/** The zip for Moodle's "Upload multiple feedback files in a zip". */
export function moodleZip(pages: readonly MoodlePage[]): Uint8Array {
  const known = pages.filter(({ id }) => /^\d+$/.test(id));
  return zipFiles(
    known.map((page) => [entryName(page), readFileSync(page.path)]),
    SIGNATURE,
  );
}
