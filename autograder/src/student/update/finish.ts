// This file runs while the kit is half replaced, so it imports nothing but Node's own modules.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, normalize } from 'node:path';

/** Where an update waits until all of it is on the disk. */
export const STAGING = '.tilework-update';
export const NEW_FILES = join(STAGING, 'new');
export const DROPPED_LIST = join(STAGING, 'dropped.json');

/** Where every command starts. */
export const BOOTSTRAP = 'autograder/bin/tilework.js';

/** Removes files, and the folders that this leaves empty. */
export function removeFiles(root: string, paths: readonly string[]): void {
  for (const path of paths) {
    rmSync(join(root, path), { force: true });
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
      const dir = join(root, folder);
      if (existsSync(dir) && readdirSync(dir).length === 0) rmdirSync(dir);
    }
  }
}

/** Moves a waiting update into place. Wherever it is stopped, it can be run again. */
export function finishUpdate(root: string): void {
  const list = join(root, DROPPED_LIST);
  if (existsSync(list)) removeFiles(root, JSON.parse(readFileSync(list, 'utf8')) as string[]);
  rmSync(list, { force: true });

  const waiting = join(root, NEW_FILES);
  const others = readdirSync(waiting, { recursive: true, encoding: 'utf8' }).filter(
    (path) => path !== normalize(BOOTSTRAP) && statSync(join(waiting, path)).isFile(),
  );
  for (const path of [...others, BOOTSTRAP]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    renameSync(join(waiting, path), join(root, path));
  }
  rmSync(join(root, STAGING), { recursive: true, force: true });
}
