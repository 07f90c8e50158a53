import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { resolveImport } from '@tilework/engine/assembly/resolve';
import type { Stage } from '@tilework/engine/assembly/stage';
import { esbuildReferences, typescriptReferences } from '@tilework/engine/kit/plugins';
import type { Kit } from '@tilework/engine/kit/stages';
import { build, type Metafile } from 'esbuild';
import { cacheEntry } from '../support/build-cache.ts';
import { hashOf } from '../support/hash.ts';

export type Bundle = {
  readonly script: string;
  /** The files that went in, from the kit's root, each with those that it imports. */
  readonly imports: Readonly<Record<string, readonly string[]>>;
};

export function bundledImports({ inputs }: Metafile): Bundle['imports'] {
  const entries = Object.entries(inputs).map(
    ([file, { imports }]) =>
      [file, imports.filter(({ external }) => !external).map(({ path }) => path)] as const,
  );
  return Object.fromEntries(entries);
}

async function makeBundle(kit: Kit, dir: string, entry: string, left: readonly string[]): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: entry, resolveDir: dir, loader: 'ts' },
    absWorkingDir: kit.root,
    bundle: true,
    write: false,
    metafile: true,
    format: 'iife',
    globalName: 'bundled',
    target: 'es2023',
    tsconfigRaw: {},
    // At the end, where they would go otherwise, they would hide where the bundle's own code stops.
    legalComments: 'inline',
    plugins: [
      {
        name: 'tilework:left-out',
        setup: (build) =>
          build.onResolve({ filter: /^[^.]/ }, ({ path }) =>
            left.includes(resolveImport(path, '') ?? path) ? { external: true } : null,
          ),
      },
      esbuildReferences(kit),
    ],
    logLevel: 'silent',
  });
  return {
    script: `(() => {"use strict";${outputFiles[0].text}return bundled;})()`,
    imports: bundledImports(metafile),
  };
}

/** Some disks round a file's time down by this much. */
const FILE_TIME_MS = 2000;

/** A hash of the files that went into a bundle, as they are now, and when the last of them was saved. */
function stateOf(kit: Kit, { imports }: Bundle): { hash: string; savedAt: number } {
  const paths = Object.keys(imports)
    .map((path) => resolve(kit.root, path))
    .filter(existsSync);
  return {
    hash: hashOf(paths.map((path) => hashOf(readFileSync(path))).join()),
    savedAt: Math.max(...paths.map((path) => statSync(path).mtimeMs)),
  };
}

/**
 * Bundles some of the kit's own code into a script whose value is the entry's exports. It is kept until a file changes.
 * The script gets the packages and stages that are `left` out from `require`.
 */
export async function bundle(
  kit: Kit,
  dir: string,
  entry: string,
  left: readonly string[] = [],
): Promise<Bundle> {
  const references = Object.values(typescriptReferences(kit)).map(([path]) => relative(kit.root, path));
  const cache = cacheEntry<{ made: Bundle; hash: string }>(`${relative(kit.root, dir)} ${entry}`, references);
  const known = cache.get();
  if (known !== undefined && known.hash === stateOf(kit, known.made).hash) return known.made;

  const began = Date.now();
  const made = await makeBundle(kit, dir, entry, left);
  const { hash, savedAt } = stateOf(kit, made);
  // A file that was saved meanwhile may not be the one that the bundler read.
  if (savedAt < began - FILE_TIME_MS) cache.set({ made, hash });
  return made;
}

/** Where a lab keeps its drivers, from its folder. */
export const DRIVER_FILE = 'tests/driver.ts';

export function isDriven({ dir }: Stage): boolean {
  return existsSync(join(dir, DRIVER_FILE));
}

function realmOf(kit: Kit): string {
  return join(kit.root, 'autograder', 'src', 'core', 'sandbox', 'realm');
}

const harnesses = new WeakMap<Kit, Promise<string>>();

/** The script whose value is the harness's `boot`, with the given code inside. */
export function harnessCode(kit: Kit): Promise<string> {
  const code =
    harnesses.get(kit) ??
    bundle(kit, realmOf(kit), `export { boot } from './harness.ts';`).then(({ script }) => `${script}.boot`);
  harnesses.set(kit, code);
  return code;
}

/** The same, with the drivers of the lab in `dir`. */
export async function drivenHarnessCode(kit: Kit, dir: string): Promise<string> {
  const entry = `import { boot } from './harness.ts';
    import { drivers } from ${JSON.stringify(join(dir, DRIVER_FILE))};
    export const start = (evaluate, test) => boot(evaluate, test, drivers);`;
  return `${(await bundle(kit, realmOf(kit), entry)).script}.start`;
}
