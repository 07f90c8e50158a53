import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import {
  type HandoutFiles,
  isAsGiven,
  type HandoutManifest,
  MANIFEST,
} from '../../course/handout-manifest.ts';
import { isStudentsOwn } from './incoming.ts';

export type UpdatePlan = {
  /** The files that are new, or differ from what is there. */
  readonly written: readonly string[];
  /** The given files that the newer handout no longer has. */
  readonly removed: readonly string[];
  /** Those of either kind that hold something of the student's own. */
  readonly kept: readonly string[];
};

/** Why a handout counts as older, if it does. Dates come last: a term's handouts may be made in any order. */
export function whyOlder(next: HandoutManifest, current: HandoutManifest): string | undefined {
  const awaits = ({ stages, later }: HandoutManifest, id: string): boolean =>
    !stages.includes(id) && (later?.includes(id.split('-')[0]) ?? true);
  if (current.stages.some((id) => awaits(next, id)) && !next.stages.some((id) => awaits(current, id)))
    return `it ends at ${next.stages.at(-1)}, and yours at ${current.stages.at(-1)}`;
  const hasNews =
    next.stages.some((id) => awaits(current, id)) || next.solutions.length > current.solutions.length;
  if (hasNews) return undefined;
  const isEarlier = Date.parse(next.created) < Date.parse(current.created);
  return isEarlier ? 'it has no new stage or reference, and was made before yours' : undefined;
}

function inTheWay(path: string): InputError {
  return new InputError(`${path} is in the way of a given file. Move it somewhere else, and try again.`);
}

/** The file at a path, if there is one. Anything else that stands there, or on the way there, is the student's. */
function fileAt(root: string, path: string): Buffer | undefined {
  let folder = '';
  for (const name of path.split('/').slice(0, -1)) {
    folder = posix.join(folder, name);
    const stats = lstatSync(join(root, folder), { throwIfNoEntry: false });
    if (stats !== undefined && !stats.isDirectory()) throw inTheWay(folder);
  }
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (stats !== undefined && !stats.isFile()) throw inTheWay(path);
  return stats && readFileSync(join(root, path));
}

/** Works out what an update changes, and touches nothing. */
export function planUpdate(root: string, current: HandoutManifest, next: HandoutFiles): UpdatePlan {
  const given = new Set([MANIFEST, ...Object.keys(current.files)].filter((path) => !isStudentsOwn(path)));
  const plan = { written: [] as string[], removed: [] as string[], kept: [] as string[] };
  for (const path of new Set([...given, ...next.keys()])) {
    const [present, wanted] = [fileAt(root, path), next.get(path)];
    const isSame = wanted !== undefined && present?.equals(wanted) === true;
    // A new name is always written: where letter case does not count, the file there may be one that is dropped.
    if (isSame && given.has(path)) continue;
    if (wanted !== undefined) plan.written.push(path);
    else if (present !== undefined) plan.removed.push(path);
    if (present !== undefined && !isSame && !isAsGiven(current, path, present)) plan.kept.push(path);
  }
  return plan;
}
