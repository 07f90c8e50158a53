import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { renderToString } from 'preact-render-to-string';
import type { StageInfo } from '../../checks/verdict.ts';
import { writeAtomically } from '../../support/paths.ts';
import type { Assets } from './assets.ts';
import { PAGE_END, pageStart, SIGNATURE } from './document.tsx';
import type { Feedback } from './feedback.ts';
import { StudentPage } from './student-page.tsx';
import { studentName } from './words.ts';

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

function beginsWith(path: string, text: string): boolean {
  if (!existsSync(path)) return false;
  const start = Buffer.alloc(text.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString() === text;
}

/** Removes the pages that an earlier run wrote for other students. Any other file stays. */
export function removeStalePages(dir: string, current: readonly string[]): void {
  const kept = new Set(current);
  for (const entry of existsSync(dir) ? readdirSync(dir, { withFileTypes: true }) : []) {
    const path = join(dir, entry.name);
    if (entry.isFile() && !kept.has(entry.name) && beginsWith(path, SIGNATURE)) rmSync(path);
  }
}

/** A page opens with a hash of all that it was drawn from, so a regrade can skip it without drawing it again. */
export function studentPageWriter(
  stages: readonly StageInfo[],
  showHidden: boolean,
  { version, studentStyle }: Assets,
): (path: string, feedback: Feedback) => void {
  const shared = sha256(JSON.stringify([version, stages, showHidden]));
  return (path, feedback) => {
    const stamp = sha256(shared + JSON.stringify(feedback));
    if (beginsWith(path, SIGNATURE + stamp)) return;
    const start = pageStart({
      title: `${studentName(feedback)}: Tilework feedback`,
      style: studentStyle,
      stamp,
    });
    const body = renderToString(<StudentPage feedback={feedback} stages={stages} showHidden={showHidden} />);
    writeAtomically(path, start + body + PAGE_END);
  };
}
