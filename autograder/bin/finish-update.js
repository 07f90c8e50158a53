#!/usr/bin/env node
// Half of one handout and half of another cannot run. So while an update moves its files, a copy of this script
// takes the place of tilework.js: if the update is cut short, the next command of any kind completes it.
// It imports nothing but Node's own modules.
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
import { basename, dirname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where an update waits until all of it is on the disk. */
export const STAGING = '.tilework-update';
export const NEW_FILES = join(STAGING, 'new');
export const DROPPED_LIST = join(STAGING, 'dropped.json');

/** Where every command starts. */
export const BOOTSTRAP = 'autograder/bin/tilework.js';

/** Removes files, and the folders that this leaves empty. */
export function removeFiles(root, paths) {
  for (const path of paths) {
    rmSync(join(root, path), { force: true });
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
      const dir = join(root, folder);
      if (existsSync(dir) && readdirSync(dir).length === 0) rmdirSync(dir);
    }
  }
}

/** Moves a waiting update into place. Wherever it is stopped, it can be run again. */
export function finishUpdate(root) {
  const list = join(root, DROPPED_LIST);
  if (existsSync(list)) removeFiles(root, JSON.parse(readFileSync(list, 'utf8')));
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

if (basename(import.meta.url) === basename(BOOTSTRAP)) {
  try {
    finishUpdate(fileURLToPath(new URL('../..', import.meta.url)));
  } catch (error) {
    console.error(`An update is half done, and cannot go on: ${error.message}`);
    console.error('Your work is safe. Close any program that uses that file, and try again.');
    process.exit(2);
  }
  console.error('Finished an update that had been interrupted.');
  // The new tilework.js is at this script's own address now. The query makes Node read it again.
  void import(`${import.meta.url}?updated`);
}
