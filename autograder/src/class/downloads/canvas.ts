import type { Kit } from '@tilework/engine/kit/stages';
import { isContainer } from '../../submission/archive.ts';
import { isSource, stageAt } from '../../submission/names.ts';
import { type Entry, type Folder, folderOf } from '../../submission/tree.ts';
import { groupBy } from '../../support/groups.ts';
import { type Claim, type Download, readNames } from './platform.ts';

// A text entry or a link has no attachment id.
const FILE = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)_${FILE}`, 's');
const NAMED = new RegExp(String.raw`^(?<name>.*?)(?<late>_LATE)?_(?<id>\d+)_${FILE}`, 's');
/** What Canvas puts before the extension of a file whose name the student has used before. */
const RESUBMITTED = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i;

type Attachment = { id: string; name?: string; late: boolean; number: number; entry: Entry };

function readName(entry: Entry): Attachment | undefined {
  const parts = (ANONYMOUS.exec(entry.name) ?? NAMED.exec(entry.name))?.groups;
  if (parts === undefined) return undefined;
  const { id, name, late, attachment, file, page } = parts as Partial<typeof parts> & { id: string };
  const renamed = { ...entry, name: file ?? page ?? entry.name };
  return { id, name, late: late !== undefined, number: Number(attachment ?? 0), entry: renamed };
}

/** Whether `later` is a new upload of the same file. `cells-1.ts` and `cells-2.ts` may be two helper files. */
function replaces(later: Attachment, earlier: Attachment, kit: Kit): boolean {
  const [a, b] = [later, earlier].map(({ entry }) => entry.name.toLowerCase());
  const mayBeOwnName = isSource(b) && RESUBMITTED.test(b) && stageAt(b, kit) === undefined;
  const isSame = a === b || (!mayBeOwnName && a.replace(RESUBMITTED, '') === b.replace(RESUBMITTED, ''));
  return later.number > earlier.number && isSame;
}

function claim(all: readonly Attachment[], kit: Kit): Claim {
  const newestFirst = all.toSorted((a, b) => b.number - a.number);
  const notes: string[] = [];
  const current = newestFirst.filter((earlier) => {
    const later = newestFirst.find((each) => replaces(each, earlier, kit));
    if (later) notes.push(`${earlier.entry.name} was replaced by a later upload, ${later.entry.name}.`);
    return later === undefined;
  });
  const { id, name } = newestFirst[0];
  const entries = current.map(({ entry }) => entry);
  const markedLate = current.some(({ late }) => late);
  return { id, ...(name && { name }), aliases: [], notes, markedLate, root: folderOf('', entries) };
}

/** Canvas: one flat entry a file, named `<name>[_LATE]_<userId>_<attachmentId>_<file>`. */
export function readCanvas(folder: Folder, kit: Kit): Download | undefined {
  const { known, rest } = readNames(folder.list(), readName);
  const students = groupBy(known, ({ id }) => id);

  // Names with a date in them fit the pattern too: `Screenshot_2025_03_01.png`, or `s01_2025_03_hw.zip`.
  const mayHoldWork = (entry: Entry): boolean => isContainer(entry) || isSource(entry.name);
  const isUpload = ({ entry }: Attachment): boolean => mayHoldWork(entry) || entry.name.endsWith('.html');
  const isMost = known.some(isUpload) && known.length > rest.filter(mayHoldWork).length;
  const namesPerId = groupBy(known, ({ id, name }) => `${id} ${name}`).length / students.length;
  const isDate = ({ id, number }: Attachment): boolean => /^20\d\d$/.test(id) && number >= 1 && number <= 12;
  if (!isMost || namesPerId >= 2 || (students.length === 1 && known.every(isDate))) return undefined;

  const claims = students.map((attachments) => claim(attachments, kit));
  return { platform: 'canvas', claims, unmatched: rest.map(({ name }) => name) };
}
