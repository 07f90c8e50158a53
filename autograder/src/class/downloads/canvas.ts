import type { Kit } from '@tilework/engine/kit/stages';
import { groupBy } from '../../core/groups.ts';
import { isSource, stageAt } from '../../core/stage-files/names.ts';
import { isContainer } from '../../submission/archive.ts';
import { type Entry, type Folder, folderOf } from '../../submission/tree.ts';
import { type Claim, type Download, readNames, type Search } from './platform.ts';

// A text entry or a link has no attachment id.
const FILE = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)_${FILE}`, 's');
const NAMED = new RegExp(String.raw`(?<!_LATE)(?=(?<late>_LATE)?_(?<id>\d+)_${FILE})`, 'gs');
/** What Canvas puts before the extension of a file whose name the student has used before. */
const RESUBMITTED = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i;

type Attachment = { id: string; name?: string; late: boolean; number: number; entry: Entry };

/** Each way to read a name. A group's name may end in a number, and a file's may start with one. */
function readingsOf(entry: Entry): Attachment[] {
  const anonymous = ANONYMOUS.exec(entry.name);
  const matches = anonymous ? [anonymous] : [...entry.name.matchAll(NAMED)];
  return matches.map(({ groups, index }) => {
    const { id, late, attachment, file, page } = groups as Partial<Record<string, string>> & { id: string };
    const name = anonymous ? undefined : entry.name.slice(0, index);
    const renamed = { ...entry, name: file ?? page ?? entry.name };
    return { id, name, late: late !== undefined, number: Number(attachment ?? 0), entry: renamed };
  });
}

/** Chooses among the readings of a name by these signs, in order. A name that stays in doubt is nobody's. */
function nameReader(
  entries: readonly Entry[],
  knownIds: Search['knownIds'],
): (entry: Entry) => Attachment | undefined {
  const sure = entries.map(readingsOf).flatMap((readings) => (readings.length === 1 ? readings : []));
  const signs: ((reading: Attachment) => boolean)[] = [
    ({ late }) => late,
    ({ id }) => knownIds?.has(id) === true,
    // Canvas numbers all attachments in one series, so those of one assignment lie close together.
    ({ number }) => sure.some((other) => number <= 2 * other.number && other.number <= 2 * number),
    ({ id, number }) => number >= 1000 && number > Number(id),
  ];
  return (entry) => {
    const left = signs.reduce(
      (readings, sign) => (readings.some(sign) ? readings.filter(sign) : readings),
      readingsOf(entry),
    );
    return left.length === 1 ? left[0] : undefined;
  };
}

/** Whether `later` is a new upload of the same file. `cells-1.ts` and `cells-2.ts` may be two helper files. */
function replaces(later: Attachment, earlier: Attachment, kit: Kit): boolean {
  const [a, b] = [later, earlier].map(({ entry }) => entry.name.toLowerCase());
  const mayBeOwnName = isSource(b) && RESUBMITTED.test(b) && stageAt(b, kit) === undefined;
  const isSame = a === b || (!mayBeOwnName && a.replace(RESUBMITTED, '') === b.replace(RESUBMITTED, ''));
  return later.number > earlier.number && isSame;
}

/** Canvas reads the first two numbers in the name, and shows the file under the name of that upload. */
function returnPath(current: readonly Attachment[]): string | undefined {
  const upload =
    current.find(({ entry }) => /\.zip$/i.test(entry.name)) ??
    current.find(({ entry }) => isSource(entry.name));
  if (upload?.name === undefined) return undefined;
  return `feedback_${upload.id}_${upload.number}_${upload.entry.name}`;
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
  return {
    id,
    ...(name && { name }),
    aliases: [],
    notes,
    markedLate,
    returnAs: returnPath(current),
    root: folderOf('', entries),
  };
}

/** Canvas: one flat entry a file, named `<name>[_LATE]_<userId>_<attachmentId>_<file>`. */
export function readCanvas(folder: Folder, { kit, knownIds }: Search): Download | undefined {
  const { known, rest } = readNames(folder.list(), nameReader(folder.list(), knownIds));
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
