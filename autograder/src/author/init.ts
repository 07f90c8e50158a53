import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { jsonFile, writeFiles } from '../support/write.ts';
import { kitFiles } from './kit-copy.ts';
import { requireFolder } from './out-folder.ts';

/** Makes a full kit with a secret seed of its own, and gives the number of its files. */
export async function initKit(kit: Kit, dir: string): Promise<number> {
  requireFolder(dir, { what: 'empty', harmless: /^\.git$/, advice: 'Name a new or empty folder.' });
  const files = await kitFiles(kit.root);
  files.set('course.json', jsonFile({ format: 1, seed: randomBytes(16).toString('hex') }));
  // The kit's own workflow tests it on three systems, which would use up a private repository's minutes.
  files.set('.github/workflows/ci.yml', files.get('autograder/src/author/course-workflow.yml')!);
  try {
    writeFiles(dir, files);
  } catch (error) {
    // Half a kit would make the next try fail as "not empty".
    const names = new Set([...files.keys()].map((path) => path.split('/')[0]));
    if (existsSync(dir))
      for (const name of names) await rm(join(dir, name), { recursive: true, force: true });
    throw explainFileError(error, 'Name another folder.');
  }
  return files.size;
}
