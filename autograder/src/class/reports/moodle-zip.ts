import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import { SIGNATURE } from './own-files.ts';

export type MoodlePage = { readonly id: string; readonly name?: string; readonly path: string };

/** An entry that Node's zlib packs, which is several times as fast as fflate's own code. */
class NativeEntry extends ZipPassThrough {
  override compression = 8;
  override comment = SIGNATURE;

  protected override process(whole: Uint8Array): void {
    this.ondata(null, new Uint8Array(deflateRawSync(whole, { level: 3 })), true);
  }
}

/** Moodle splits the folder's name at underscores to find the id, so the student's name must hold none. */
function entryName({ id, name = '' }: MoodlePage): string {
  const safe = name.replace(/[_/\\:*?"<>|\p{C}]+/gu, ' ').replace(/^[.\s]+/, '');
  return `${[...safe].slice(0, 60).join('').trim() || 'Participant'}_${id}_assignsubmission_file/feedback.html`;
}

/** The zip for Moodle's "Upload multiple feedback files in a zip". */
export function moodleZip(pages: readonly MoodlePage[]): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const page of pages.filter(({ id }) => /^\d+$/.test(id))) {
    const entry = new NativeEntry(entryName(page));
    zip.add(entry);
    entry.push(readFileSync(page.path), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
