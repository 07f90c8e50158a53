import { InputError } from '@tilework/engine/kit/assembly/files';
import type { Kit } from '@tilework/engine/kit/assembly/stages';
import { ARCHIVE_EXTENSION, formatOf, isContainer } from './archive.ts';
import { diskEntry } from './disk.ts';
import { reasonOf } from './limits.ts';
import { isSource, listOf } from './names.ts';
import { takeStageFiles } from './stage-files.ts';
import type { Submission } from './submission.ts';
import { type Survey, survey } from './survey.ts';
import type { Entry } from './tree.ts';

/** What was handed in, whoever by. */
export type Work = Pick<Submission, 'status' | 'files' | 'notes'>;

function whyNoFiles({ hasKit, others }: Survey): string {
  if (hasKit) return 'It is a copy of the kit with no stage file in engine/work.';
  return `It holds no stage file${others.length > 0 ? `, only ${listOf(others)}` : ''}.`;
}

async function findWork(root: Entry, kit: Kit): Promise<Work> {
  const found = await survey(root, kit);
  const { sources, closed, links } = found;
  const notes = new Set([...closed, ...links, ...found.notes]);
  const files = takeStageFiles(sources, kit, notes);
  const written = kit.stages.filter(({ file }) => (files[file] ?? '').trim() !== '');

  // A stage that may lie in what could not be opened must not get a zero.
  const isInDoubt =
    closed.length > 0 ? written.length < kit.stages.length : links.length > 0 && written.length === 0;
  if (isInDoubt) return { status: 'unreadable', files: {}, notes: [...notes] };
  if (written.length > 0) return { status: 'received', files, notes: [...notes] };

  const reason = Object.keys(files).length > 0 ? 'Its stage files are empty.' : whyNoFiles(found);
  return { status: 'missing', files: {}, notes: [reason, ...notes] };
}

/** Reads the stage files in a folder, an archive or a single file. */
export function readWork(root: Entry, kit: Kit): Promise<Work> {
  return findWork(root, kit).catch((error) => ({
    status: 'unreadable',
    files: {},
    notes: [reasonOf(error)],
  }));
}

/** The id of the student who has this folder or file. */
export function idOf({ kind, name }: Entry): string {
  return (kind === 'file' && name.replace(ARCHIVE_EXTENSION, '').replace(/\.m?[jt]s(\.txt)?$/i, '')) || name;
}

/** What the user named: a folder, a source file, or an archive, which may have lost its extension. */
export function openPath(path: string, skip: readonly string[] = []): Entry {
  const entry = diskEntry(path, skip);
  if (entry.kind === 'folder' || isContainer(entry) || isSource(entry.name)) return entry;
  try {
    if (formatOf(entry.open().read(0, 512)) !== undefined) return { ...entry, name: `${entry.name}.zip` };
  } catch (error) {
    throw new InputError(`${path} ${reasonOf(error)}`);
  }
  throw new InputError(`${path} is not a folder, an archive or a source file. Name one of those.`);
}

/** Reads one student's submission. Students' commands use this, since it needs no platform's reader. */
export async function readSubmission(
  path: string,
  kit: Kit,
  skip: readonly string[] = [],
): Promise<Submission> {
  const entry = openPath(path, skip);
  return { id: idOf(entry), aliases: [], ...(await readWork(entry, kit)) };
}
