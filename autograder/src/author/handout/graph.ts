import { readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { decodeText, InputError } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import type { HandoutFiles } from '../../course/handout-manifest.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { filesUnder } from './walk.ts';

export type Needs = {
  readonly files: HandoutFiles;
  /** The names of the packages that the files import. Node's own modules count as `node`. */
  readonly packages: ReadonlySet<string>;
};

export type Gathering = {
  /** Files that the handout has its own version of. They are followed like the others. */
  readonly own: HandoutFiles;
  readonly mayShip: (path: string) => boolean;
};

const WORKSPACES = [
  [/^@tilework\/engine$/, 'engine/src'],
  [/^@tilework\/engine\/kit\//, 'engine/'],
  [/^@tilework\/autograder\//, 'autograder/src/'],
] as const;

/** The path that a mention stands for, perhaps without its extension, or nothing if it names a package. */
function pathOf(kit: Kit, importer: string, { specifier, isTypeOnly }: Mention): string | undefined {
  const bare = specifier.split('?')[0];
  if (bare.endsWith('.worker.js')) {
    // The command's build puts every worker in one folder, wherever its source is.
    const source = `/${posix.basename(bare, '.js')}.ts`;
    return filesUnder(kit.root, 'autograder/src').find((path) => path.endsWith(source));
  }
  if (bare.startsWith('.')) return posix.join(posix.dirname(importer), bare);
  const workspace = WORKSPACES.find(([pattern]) => pattern.test(bare));
  if (workspace !== undefined) return bare.replace(workspace[0], workspace[1]);
  const stage = kit.stages.find(({ name }) => bare === `@tilework/engine/${name}`);
  if (stage === undefined) return undefined;
  // Checks that call a stage's function need the one that works.
  const folder = !isTypeOnly && importer.includes('/tests/') ? 'solution' : 'starter';
  return `stages/${stage.id}/${folder}/${stage.file}`;
}

function packageOf(specifier: string): string {
  return isBuiltin(specifier) ? 'node' : specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** The given files and all that they need, directly or not. */
export function gather(kit: Kit, roots: readonly string[], { own, mayShip }: Gathering): Needs {
  const files = new Map<string, Buffer>();
  const packages = new Set<string>();
  const exists = (path: string): boolean =>
    own.has(path) || statSync(join(kit.root, path), { throwIfNoEntry: false })?.isFile() === true;

  function add(wanted: string, neededBy: string): void {
    const endings = ['', '.ts', '.tsx', '/index.ts'];
    const path = [...endings.map((ending) => wanted + ending), wanted.replace(/\.js$/, '.ts')].find(exists);
    if (path === undefined) {
      throw new InputError(`${neededBy} needs ${wanted}, which is missing. Put it back, and try again.`);
    }
    if (files.has(path)) return;
    if (!own.has(path) && !mayShip(path)) {
      throw new InputError(
        `No handout was written: ${neededBy} needs ${path}, which students must not get. Make it do without.`,
      );
    }
    const bytes = own.get(path) ?? readFileSync(join(kit.root, path));
    files.set(path, bytes);
    for (const mention of mentionsIn(path, decodeText(bytes))) {
      const next = pathOf(kit, path, mention);
      if (next === undefined) packages.add(packageOf(mention.specifier));
      else add(next, path);
    }
  }

  for (const path of [...roots, ...own.keys()]) add(path, 'A handout');
  return { files, packages };
}
