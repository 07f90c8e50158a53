import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import { decodeText } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import * as z from 'zod/mini';
import { hashOf } from '../support/hash.ts';
import { jsonFile } from '../support/write.ts';

/** The file that makes a folder or a zip a handout, and says what was given. */
export const MANIFEST = 'handout.json';

/** Where a handout keeps its built command, and its built pages. */
export const HANDOUT_TOOLS = 'autograder/tools';
export const HANDOUT_PAGES = `${HANDOUT_TOOLS}/pages`;

/** npm rewrites this file as it likes, so a change to it is nobody's work. */
export const LOCKFILE = 'package-lock.json';

/** The files of a handout, by their paths from its root, with forward slashes. */
export type HandoutFiles = ReadonlyMap<string, Buffer>;

/** Whether a path stays inside the handout on every system, and out of the folders that tools keep. */
function isPlainPath(path: string): boolean {
  return path.split('/').every((part) => !/^(\.git|node_modules|)$|[. ]$|[\\:\p{Cc}]|~\d/iu.test(part));
}

const manifestSchema = z.object({
  format: z.literal(1),
  created: z.iso.datetime(),
  /** The ids of its stages, and of those whose reference is released. */
  stages: z.array(z.string()),
  solutions: z.array(z.string()),
  /** Its labs stand apart, because `stages` says which handout is newer. */
  labs: z.optional(z.array(z.string())),
  /** The numbers of those that are still to come. A stage that is in no list has been left out. */
  later: z.optional(z.array(z.string())),
  /** The hash of each given file, by path. */
  files: z.record(z.string().check(z.refine(isPlainPath)), z.string()),
});

export type HandoutManifest = z.infer<typeof manifestSchema>;

export function isHandout(kit: Pick<Kit, 'root'>): boolean {
  return existsSync(join(kit.root, MANIFEST));
}

/** Reads a manifest, or throws with this advice. `where` names the folder or zip that holds it. */
export function parseManifest(bytes: Buffer, where: string, advice: string): HandoutManifest {
  try {
    return manifestSchema.parse(JSON.parse(decodeText(bytes)));
  } catch {
    throw new InputError(`The ${MANIFEST} in ${where} is damaged, or is from a newer Tilework. ${advice}`);
  }
}

/** The files, led by a manifest that lists them. */
export function withManifest(
  files: HandoutFiles,
  about: Omit<HandoutManifest, 'format' | 'files'>,
): HandoutFiles {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const hashes = Object.fromEntries(sorted.map(([path, bytes]) => [path, hashOf(bytes)]));
  const { created, stages, labs, solutions, later } = about;
  const manifest: HandoutManifest = { format: 1, created, stages, labs, solutions, later, files: hashes };
  return new Map([[MANIFEST, jsonFile(manifest)], ...sorted]);
}

/** Whether a file in a handout holds nothing of anyone's own. */
export function isAsGiven(manifest: HandoutManifest, path: string, bytes: Buffer): boolean {
  return path === MANIFEST || path === LOCKFILE || manifest.files[path] === hashOf(bytes);
}
