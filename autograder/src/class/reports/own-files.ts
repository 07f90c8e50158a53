import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile, requireReplaceable } from '../../support/write.ts';

// The output folder may hold an instructor's own files, so each report is signed, and only signed files are touched.
export const SIGNATURE = 'Written by Tilework';

/** How every page begins. */
export const SIGNED_PAGE = `<!doctype html><!-- ${SIGNATURE} `;

export function beginsWith(path: string, text: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const start = Buffer.alloc(text.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString() === text;
}

/** A zip is signed in its entries' comments. One with no entries is only an end record, and has nothing to lose. */
function isOwnZip(path: string): boolean {
  if (beginsWith(path, 'PK\x05\x06')) return true;
  return beginsWith(path, 'PK') && readFileSync(path).includes(SIGNATURE);
}

function isOwn(path: string): boolean {
  return path.endsWith('.zip') ? isOwnZip(path) : beginsWith(path, SIGNED_PAGE);
}

/** Refuses to go on if the reports would replace anything but earlier reports. */
export function checkReplaceable(pagesDir: string, files: readonly string[]): void {
  requireReplaceable(pagesDir, "a folder for students' pages", () => statSync(pagesDir).isDirectory());
  for (const path of files) requireReplaceable(path, 'a report that Tilework wrote', () => isOwn(path));
}

export function removeIfOwn(path: string): void {
  if (isOwn(path)) removeFile(path);
}

/** Removes the pages that an earlier run wrote for students who are no longer in the results. */
export function removeStalePages(pagesDir: string, current: readonly string[]): void {
  const kept = new Set(current);
  for (const name of existsSync(pagesDir) ? readdirSync(pagesDir) : []) {
    if (!kept.has(name) && !name.endsWith('.zip')) removeIfOwn(join(pagesDir, name));
  }
}
