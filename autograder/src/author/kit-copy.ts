import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { hasWorkspaces, kitRoot } from '@tilework/engine/kit/stages';
import packlist from 'npm-packlist';
import { MADE_BY_TOOLS } from '../course/handout-archive.ts';
import { LOCKFILE } from '../course/handout-manifest.ts';
import { writeFiles } from '../support/write.ts';
import { readPackageFile } from './package-file.ts';

/** Gives a copy of the kit this kit's installed packages, without the wait for npm. Junctions work everywhere. */
export function sharePackages(copy: string): void {
  const [from, to] = [kitRoot(), copy].map((root) => join(root, 'node_modules'));
  mkdirSync(join(to, '@tilework'), { recursive: true });
  for (const name of readdirSync(from)) {
    if (existsSync(join(to, name)) && name !== '.package-lock.json') continue;
    if (name === '.package-lock.json') copyFileSync(join(from, name), join(to, name));
    else if (name === '.bin' || !/^(\.|@tilework$|tilework$)/.test(name)) {
      symlinkSync(join(from, name), join(to, name), 'junction');
    }
  }
  const stages = readdirSync(join(copy, 'stages')).map((id) => `stages/${id}`);
  for (const dir of ['engine', 'autograder', 'autograder/workbench', ...stages].map((path) =>
    join(copy, path),
  )) {
    const manifest = join(dir, 'package.json');
    const link = existsSync(manifest) && join(to, readPackageFile(manifest).name!);
    if (link && !existsSync(link)) symlinkSync(dir, link, 'junction');
  }
}

/** npm leaves the lockfile and `.gitignore` out of every package, so an installed copy has them in here. */
const UNPACKABLE = 'autograder/dist/packed/unpackable.json';

/** The files of a fresh kit, by path: what `npm pack` takes, without the build, and with what it leaves out. */
export async function kitFiles(root: string): Promise<Map<string, Buffer>> {
  const read = (path: string): [string, Buffer] => [path, readFileSync(join(root, path))];
  const tree = {
    path: root,
    package: readPackageFile(join(root, 'package.json')),
    isProjectRoot: true,
    edgesOut: new Map(),
  };
  const packed = (await packlist(tree as never)).filter((path) => !MADE_BY_TOOLS.test(path));
  const unpackable = hasWorkspaces({ root })
    ? [LOCKFILE, '.gitignore'].filter((path) => existsSync(join(root, path))).map(read)
    : Object.entries(readPackageFile<Record<string, string>>(join(root, UNPACKABLE))).map(
        ([path, text]) => [path, Buffer.from(text)] as const,
      );
  return new Map([...packed.map(read), ...unpackable]);
}

/** A working copy of this kit with an empty `engine/work` and no secret seed, to measure in or to change. */
export async function copyKit(copy: string): Promise<string> {
  writeFiles(copy, await kitFiles(kitRoot()));
  sharePackages(copy);
  return copy;
}
