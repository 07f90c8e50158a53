import { groupBy } from '../../core/groups.ts';
import { type Entry, type Folder, folderOf } from '../../submission/tree.ts';
import { type Claim, type Download, readNames } from './platform.ts';

const NAME = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/s;

type MoodleEntry = { id: string; name: string; isText: boolean; entry: Entry };

function readName(entry: Entry): MoodleEntry | undefined {
  // The default group has no number.
  const [, name, id = name, plugin, file] = NAME.exec(entry.name) ?? [];
  if (id === undefined) return undefined;
  return { id, name, isText: plugin === 'onlinetext', entry: { ...entry, name: file || plugin } };
}

function claim(parts: readonly MoodleEntry[]): Claim {
  const { id, name } = parts[0];
  const entries = parts.filter(({ isText }) => !isText).map(({ entry }) => entry);
  const notes = entries.length < parts.length ? ['Text typed into Moodle is not graded.'] : [];
  const isOwnFolder = entries.length === 1 && entries[0].kind === 'folder';
  const root = isOwnFolder ? entries[0] : folderOf('', entries);
  return { id, ...(name !== 'Participant' && { name }), aliases: [], notes, root };
}

/**
 * Moodle: a folder a student, named `<Full Name>_<participantId>_assignsubmission_file`, or that name in front
 * of each file's. A group's has the group's name and id, which only the worksheet can tell from a student's.
 */
export function readMoodle(folder: Folder): Download | undefined {
  const { known, rest } = readNames(folder.list(), readName);
  if (known.length === 0) return undefined;
  const claims = groupBy(known, ({ id }) => id).map(claim);
  return { platform: 'moodle', claims, unmatched: rest.map(({ name }) => name) };
}
