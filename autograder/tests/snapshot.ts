import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../src/author/handout/walk.ts';

/** The bytes of each file below a folder, by path, as text that a failed test can show. */
export function snapshot(root: string, ...folders: string[]): Record<string, string> {
  const paths = (folders.length > 0 ? folders : ['']).flatMap((folder) => filesUnder(root, folder));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'latin1')]));
}
