import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Kit } from '@tilework/engine/kit/stages';
import { hasWorkspaces } from '../support/turbo.ts';

export type KitFile = { readonly content: string | Uint8Array; readonly isExecutable?: boolean };

/** npm packs these without being told to, or never; a checkout has them all. */
const UNLISTED = ['package.json', 'README.md', 'LICENSE', 'package-lock.json', '.gitignore'];
const UNPACKABLE = 'autograder/dist/packed/unpackable.json';

/** Tests a path against the `!` entries of `files`, which name a folder anywhere, or all that is in one. */
function leftOutBy(patterns: readonly string[]): (path: string) => boolean {
  const anywhere = patterns.flatMap((pattern) => /^!\*\*\/(.+)$/.exec(pattern)?.[1] ?? []);
  const emptied = patterns.flatMap((pattern) => /^!(.+\/)\*\*$/.exec(pattern)?.[1] ?? []);
  return (path) =>
    path.split('/').some((name) => anywhere.includes(name)) ||
    (emptied.some((folder) => path.startsWith(folder)) && !patterns.includes(path));
}

/** The files of a fresh kit, by path: what `npm pack` takes, without the build, and with what it drops. */
export function kitFiles(kit: Kit): Map<string, KitFile> {
  const readJson = <T>(path: string): T => JSON.parse(readFileSync(join(kit.root, path), 'utf8')) as T;
  const { files: patterns } = readJson<{ files: string[] }>('package.json');
  const isLeftOut = leftOutBy(patterns);
  const files = new Map<string, KitFile>();

  function take(path: string): void {
    const source = join(kit.root, path);
    if (isLeftOut(path) || !existsSync(source)) return;
    const stats = statSync(source);
    if (stats.isDirectory()) readdirSync(source).forEach((name) => take(`${path}/${name}`));
    else files.set(path, { content: readFileSync(source), isExecutable: (stats.mode & 0o100) !== 0 });
  }
  [...UNLISTED, ...patterns.filter((pattern) => !pattern.startsWith('!'))].forEach(take);

  const dropped = hasWorkspaces(kit) ? {} : readJson<Record<string, string>>(UNPACKABLE);
  for (const [path, content] of Object.entries(dropped)) files.set(path, { content });
  return files;
}
