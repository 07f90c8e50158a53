import { basename } from 'node:path';
import type { Files } from '@tilework/engine/assembly/program';
import { InputError, readSources, withFileAdvice } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { readStageFiles } from '../../submission/read.ts';
import { bytesOf } from '../../submission/tree.ts';
import { isWithin } from '../../support/paths.ts';
import { requireReplaceable, writeAtomically } from '../../support/write.ts';
import { namesInZip, zipFiles } from '../../support/zip.ts';

/** The entry by which `submit` knows its own zip. */
const MARK = '.tilework-submission.json';
/** Under this path, the grader takes the very files that `check` runs. */
const WORK = 'engine/work/';

const ADVICE = 'Choose another place with --out.';

export type HandIn = {
  readonly bytes: number;
  /** What the grader finds in the zip, and what it remarks on. */
  readonly files: Files;
  readonly notes: readonly string[];
};

function zipWork(kit: Kit): Buffer {
  const work = Object.entries(readSources(kit.work)).map(([path, text]) => [WORK + path, text] as const);
  return zipFiles([[MARK, '{ "format": 1 }\n'], ...work]);
}

/** A zip that the student has added to since, such as with a report, is no longer only ours. */
function isOwnZip(path: string): boolean {
  const names = namesInZip(path);
  return names.includes(MARK) && names.every((name) => name === MARK || name.startsWith(WORK));
}

function checkTarget(kit: Kit, path: string): void {
  const refuse = (cause: string): never => {
    throw new InputError(`${path} ${cause}. Choose another name with --out.`);
  };
  if (!/\.zip$/i.test(path)) refuse('does not end in .zip');
  if (isWithin(path, kit.work)) refuse('is inside engine/work, where it would pass for more work');
  requireReplaceable(path, 'a zip as submit wrote it', (stats) => stats.isFile() && isOwnZip(path));
}

/** Zips the source in `engine/work`. The zip is read back first, so a bad one never replaces a good one. */
export async function handIn(kit: Kit, path: string): Promise<HandIn> {
  await withFileAdvice(ADVICE, () => checkTarget(kit, path));
  const zip = zipWork(kit);
  const { status, files, notes } = await readStageFiles(
    { kind: 'file', name: basename(path), open: () => bytesOf(zip) },
    kit,
  );
  if (status === 'missing') {
    throw new InputError('engine/work holds no stage to hand in. Start one with: npx tilework next');
  }
  if (status === 'unreadable') {
    throw new InputError(`The grader could not read this work, so no zip was written.\n${notes.join('\n')}`);
  }
  await withFileAdvice(ADVICE, () => writeAtomically(path, zip));
  return { bytes: zip.length, files, notes: notes.map((note) => note.replaceAll(`${basename(path)}/`, '')) };
}
