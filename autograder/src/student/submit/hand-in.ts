import { lstatSync, readFileSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { type Files, InputError, readSources } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readStageFiles } from '../../submission/read.ts';
import { bytesOf } from '../../submission/tree.ts';
import { writeAtomically } from '../../support/paths.ts';

/** The entry by which `submit` knows its own zip. */
const MARK = '.tilework-submission.json';
/** Under this path, the grader takes the very files that `check` runs. */
const WORK = 'engine/work/';

export type HandIn = {
  readonly bytes: number;
  /** What the grader finds in the zip, and what it remarks on. */
  readonly files: Files;
  readonly notes: readonly string[];
};

function zipWork(kit: Kit): Buffer {
  const entries = { [MARK]: '{ "format": 1 }\n', ...readSources(kit.work, WORK) };
  const encoded = Object.entries(entries).map(([path, text]) => [path, strToU8(text)] as const);
  return Buffer.from(zipSync(Object.fromEntries(encoded)));
}

/** A zip that the student has added to since, such as with a report, is no longer only ours. */
function isOwnZip(path: string): boolean {
  const names: string[] = [];
  const listOnly = ({ name }: { name: string }): boolean => {
    names.push(name);
    return false;
  };
  try {
    unzipSync(readFileSync(path), { filter: listOnly });
  } catch {
    return false;
  }
  return names.includes(MARK) && names.every((name) => name === MARK || name.startsWith(WORK));
}

function checkTarget(kit: Kit, path: string): void {
  const refuse = (cause: string): never => {
    throw new InputError(`${path} ${cause}. Choose another name with --out.`);
  };
  if (!/\.zip$/i.test(path)) refuse('does not end in .zip');
  if (path.startsWith(kit.work + sep)) refuse('is inside engine/work, where it would pass for more work');
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (existing !== undefined && !(existing.isFile() && isOwnZip(path))) {
    refuse('is there already and is not a zip as submit wrote it, so it stays as it is');
  }
}

/** Turns the system's refusal of the path into advice. */
function writing(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`${path} cannot be written (${code}). Choose another place with --out.`);
  }
}

/** Zips the source in `engine/work`. The zip is read back first, so a bad one never replaces a good one. */
export async function handIn(kit: Kit, path: string): Promise<HandIn> {
  writing(path, () => checkTarget(kit, path));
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
  writing(path, () => writeAtomically(path, zip));
  return { bytes: zip.length, files, notes: notes.map((note) => note.replaceAll(`${basename(path)}/`, '')) };
}
