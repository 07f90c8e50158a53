import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { someOf } from '../core/words.ts';
import { type KitFile, kitFiles } from './kit-files.ts';

/** A new repository, or a folder that has only been looked at, is as good as empty. */
const UNSEEN = ['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini'];

function entriesOf(dir: string): string[] {
  return existsSync(dir) ? readdirSync(dir).filter((name) => !UNSEEN.includes(name)) : [];
}

function checkEmpty(dir: string): void {
  if (existsSync(dir) && !statSync(dir).isDirectory()) {
    throw new InputError(`${dir} is a file. Name a new or empty folder.`);
  }
  const entries = entriesOf(dir);
  if (entries.length > 0) {
    throw new InputError(`${dir} is not empty: it holds ${someOf(entries, 3)}. Name a new or empty folder.`);
  }
}

function secretCourse(): KitFile {
  return { content: `${JSON.stringify({ format: 1, seed: randomBytes(16).toString('hex') }, null, 2)}\n` };
}

/** Makes a full kit with a secret seed of its own, and gives the number of its files. */
export function initKit(kit: Kit, dir: string): number {
  checkEmpty(dir);
  const files = kitFiles(kit).set('course.json', secretCourse());
  try {
    for (const [path, { content, isExecutable }] of files) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      // Written and not copied, since the files of an installed copy may be read-only.
      writeFileSync(join(dir, path), content, { mode: isExecutable ? 0o777 : 0o666 });
    }
  } catch (error) {
    // Half a kit would make the next try fail as "not empty".
    for (const name of entriesOf(dir)) rmSync(join(dir, name), { recursive: true, force: true });
    throw new InputError(
      `A kit cannot be written in ${dir}: ${(error as Error).message}. Name another folder.`,
    );
  }
  return files.size;
}
