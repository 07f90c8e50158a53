import type { Kit } from '@tilework/engine/kit/stages';
import { groupBy } from '../../core/groups.ts';
import { isSource, stageAt, stageNamed } from '../../core/stage-files/names.ts';
import { someOf } from '../../core/words.ts';
import { isContainer } from '../../submission/archive.ts';
import { idOf, readStageFiles } from '../../submission/read.ts';
import { type Entry, type Folder, folderOf } from '../../submission/tree.ts';
import type { Claim, Download } from './platform.ts';

/** What one student would have, if the folder were a class. */
export type StudentEntries = {
  readonly id: string;
  readonly entries: readonly Entry[];
  readonly root: Entry;
};

/** `s01` for `s01.ts`, `s01_grid.ts` and `grid-s01.ts`. */
function ownerOfFile(entry: Entry, kit: Kit): string {
  const name = idOf(entry);
  for (const { index } of name.matchAll(/[ ._-]/g)) {
    const [before, after] = [name.slice(0, index), name.slice(index + 1)];
    if (stageNamed(after, kit)) return before.replace(/[ ._-]+$/, '') || name;
    if (stageNamed(before, kit)) return after.replace(/^[ ._-]+/, '') || name;
  }
  return name;
}

/**
 * Groups the entries by student. `s01/`, `S01.zip` and `s01 (1).zip` are one student's. `Ann/` and
 * `ann/` are two, since no second download or unpacking makes such a pair.
 */
export function entriesByStudent(folder: Folder, kit: Kit): StudentEntries[] {
  const owned = folder.list().flatMap((entry) => {
    const isLooseFile = !isContainer(entry) && isSource(entry.name);
    if (isLooseFile) return stageAt(entry.name, kit) ? [] : [{ id: ownerOfFile(entry, kit), entry }];
    const mayBeStudent = isContainer(entry) || (entry.kind === 'file' && entry.isLink === true);
    return mayBeStudent && !entry.name.startsWith('../') ? [{ id: idOf(entry), entry }] : [];
  });
  const ids = new Set(owned.map(({ id }) => id.toLowerCase()));
  const twins = new Set(
    groupBy(owned, ({ entry }) => entry.name.toLowerCase())
      .filter(({ length }) => length > 1)
      .map(([{ id }]) => id.toLowerCase()),
  );
  const keyOf = ({ id }: { id: string }): string => {
    if (twins.has(id.toLowerCase())) return id;
    const original = id.toLowerCase().replace(/ ?\(\d+\)$/, '');
    return ids.has(original) ? original : id.toLowerCase();
  };
  return groupBy(owned, keyOf).map((group) => {
    const [{ id }] = group.toSorted((a, b) => a.id.length - b.id.length);
    const entries = group.map(({ entry }) => entry);
    return { id, entries, root: entries.length === 1 ? entries[0] : folderOf('', entries) };
  });
}

function prefixesOf(id: string): string[] {
  return [...id.matchAll(/-(?=.)/g)].map(({ index }) => id.slice(0, index + 1));
}

/** Clones are named `<assignment>-<username>`. A user name may hold hyphens too, so only a shared start is cut. */
function userNames(ids: readonly string[], folderName: string): (id: string) => string[] {
  const groups = groupBy(ids.flatMap(prefixesOf), (prefix) => prefix);
  const shared = groups
    .filter(({ length }) => length > Math.max(1, ids.length / 2))
    .map(([prefix]) => prefix);
  const prefixes = new Set([...shared, folderName.replace(/submissions$/, '')]);
  const taken = new Set(ids);
  return (id) =>
    prefixesOf(id)
      .filter((prefix) => prefixes.has(prefix))
      .map((prefix) => id.slice(prefix.length))
      .filter((alias) => !taken.has(alias));
}

/** Plain folders: each folder, archive or stage's source file is a student, and its name is the id. */
export async function readFolders(folder: Folder, kit: Kit): Promise<Download> {
  const students: StudentEntries[] = [];
  for (const student of entriesByStudent(folder, kit)) {
    // A source file that holds no stage is more likely the instructor's than a student's.
    const isLoose = student.entries.every((entry) => !isContainer(entry) && isSource(entry.name));
    if (!isLoose || (await readStageFiles(student.root, kit)).status !== 'missing') students.push(student);
  }
  const aliasesOf = userNames(
    students.map(({ id }) => id),
    folder.name,
  );
  const claims = students.map(({ id, entries, root }): Claim => {
    const names = entries.filter(isContainer).map(({ name }) => name);
    const notes = names.length > 1 ? [`${someOf(names)} were read as one student's.`] : [];
    return { id, aliases: aliasesOf(id), notes, root };
  });
  const claimed = new Set(students.flatMap(({ entries }) => entries.map(({ name }) => name)));
  const unmatched = folder
    .list()
    .map(({ name }) => name)
    .filter((name) => !claimed.has(name));
  return { platform: 'folders', claims, unmatched };
}
