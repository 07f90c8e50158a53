import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { type Zippable, zipSync } from 'fflate';
import { type Archive, openFolder, openZip } from '../../course/handout-archive.ts';
import {
  type HandoutFiles,
  isAsGiven,
  MANIFEST,
  modeOf,
  parseManifest,
} from '../../course/handout-manifest.ts';
import { removeFiles } from '../../student/update/finish.ts';
import { writeAtomically } from '../../support/paths.ts';
import type { Release } from './allow-list.ts';

const ADVICE = 'Choose another place with --out.';
/** A zip's number for Unix, whose file modes it then keeps. */
const UNIX = 3;

function isZip(out: string): boolean {
  return /\.zip$/i.test(out);
}

function refusal(out: string, cause: string): InputError {
  return new InputError(`${out} ${cause}, so it stays as it is. ${ADVICE}`);
}

async function openEarlier(out: string): Promise<Archive> {
  const isFolder = statSync(out).isDirectory();
  if (isFolder === isZip(out))
    throw refusal(out, `is a ${isFolder ? 'folder' : 'file'} that is there already`);
  const other = refusal(out, 'is there already and holds something other than a handout');
  if (isFolder && !existsSync(join(out, MANIFEST))) throw other;
  const earlier = isFolder ? openFolder(out) : await openZip(out).catch(() => undefined);
  if (!earlier?.paths.includes(MANIFEST)) throw other;
  return earlier;
}

/** Refuses to replace anything but an empty folder, or an earlier handout that nobody has worked in. */
export async function checkTarget(kit: Kit, out: string, { solutions }: Release): Promise<void> {
  const own = ['engine', 'autograder', 'stages'].find((name) =>
    (out + sep).startsWith(join(kit.root, name) + sep),
  );
  if (own !== undefined) throw new InputError(`${out} is inside the kit's own ${own} folder. ${ADVICE}`);
  if (!existsSync(out)) return;
  if (!isZip(out) && statSync(out).isDirectory() && readdirSync(out).every((name) => name === '.DS_Store'))
    return;

  const earlier = await openEarlier(out);
  const manifest = parseManifest(await earlier.read(MANIFEST), out, ADVICE);
  for (const path of earlier.paths) {
    const isListed = path === MANIFEST || Object.hasOwn(manifest.files, path);
    if (isListed && isAsGiven(manifest, path, await earlier.read(path))) continue;
    throw refusal(
      out,
      `is a handout that someone has worked in (${path} is ${isListed ? 'changed' : 'new'})`,
    );
  }
  const withdrawn = manifest.solutions.find((id) => !solutions.some((stage) => stage.id === id));
  if (withdrawn !== undefined && existsSync(join(out, '.git'))) {
    throw refusal(out, `has a git history that would keep the reference of ${withdrawn}`);
  }
}

function zipOf(contents: HandoutFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of contents)
    entries[path] = [bytes, { os: UNIX, attrs: (0o100000 | modeOf(bytes)) * 2 ** 16 }];
  return zipSync(entries);
}

/** The manifest is the last to go and the first to come, so that an interrupted run can be run again. */
function writeFolder(out: string, contents: HandoutFiles): void {
  removeFiles(
    out,
    openFolder(out).paths.filter((path) => path !== MANIFEST),
  );
  for (const [path, bytes] of contents) {
    writeAtomically(join(out, path), bytes);
    chmodSync(join(out, path), modeOf(bytes));
  }
}

/** Writes a zip if the name ends in `.zip`, and otherwise a folder. */
export async function writeHandout(
  kit: Kit,
  out: string,
  release: Release,
  contents: HandoutFiles,
): Promise<void> {
  await checkTarget(kit, out, release);
  if (isZip(out)) writeAtomically(out, zipOf(contents));
  else writeFolder(out, contents);
}
