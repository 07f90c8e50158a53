import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openFolder } from '../src/course/handout-archive.ts';

/** The bytes of each file below a folder, by path, as text that a failed test can show. */
export function snapshot(root: string, ...folders: string[]): Record<string, string> {
  const paths = (folders.length > 0 ? folders : ['']).flatMap((folder) =>
    openFolder(root).paths.filter((path) => path.startsWith(folder && `${folder}/`)),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'latin1')]));
}
