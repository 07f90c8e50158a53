import { join, posix } from 'node:path';
import { InputError, readText } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { type HandoutFiles, jsonFile, LOCKFILE } from '../../course/handout-manifest.ts';

type Versions = Record<string, string>;

/** A `package.json`, or an entry of the lockfile, as far as it matters here. */
export type Package = {
  name?: string;
  version?: string;
  workspaces?: string[];
  scripts?: Versions;
  dependencies?: Versions;
  devDependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  hasInstallScript?: boolean;
  link?: boolean;
  resolved?: string;
};

export type Lockfile = { packages: Record<string, Package> };

/** No code imports Prettier, but the editor's settings format with it. */
const EDITOR_TOOLS = ['prettier'];
const ROOT_FIELDS = ['name', 'version', 'description', 'license', 'type', 'packageManager', 'engines', 'bin'];

export function readPackageFile<T = Package>(path: string): T {
  try {
    return JSON.parse(readText(path)) as T;
  } catch (error) {
    throw new InputError(
      `${path} cannot be read: ${(error as Error).message}. Mend it, then run: npm install`,
    );
  }
}

/** The same package, with only the dependencies that are used, and their types. */
function trimmed(original: Package, used: ReadonlySet<string>): Package {
  const isUsed = ([name]: [string, string]): boolean =>
    name.startsWith('@tilework/') || EDITOR_TOOLS.includes(name) || used.has(name.replace(/^@types\//, ''));
  const only = (versions: Versions = {}): Versions | undefined => {
    const kept = Object.entries(versions).filter(isUsed);
    return kept.length === 0 ? undefined : Object.fromEntries(kept);
  };
  return {
    ...original,
    dependencies: only(original.dependencies),
    devDependencies: only(original.devDependencies),
  };
}

/** The entry that Node would find for a name: in the package's own `node_modules`, or else further up. */
function lookUp(packages: Lockfile['packages'], from: string, name: string): string | undefined {
  const path = posix.join(from, 'node_modules', name);
  if (Object.hasOwn(packages, path)) return path;
  return from === '' || from === '.' ? undefined : lookUp(packages, posix.dirname(from), name);
}

/** The entries that the workspaces need. Every system's optional packages stay, so it installs anywhere. */
function pruneLockfile(
  lockfile: Lockfile,
  workspaces: readonly string[],
  used: ReadonlySet<string>,
): Lockfile {
  const packages = { ...lockfile.packages };
  const outOfDate = (missing: string): InputError =>
    new InputError(`${LOCKFILE} does not list ${missing}. Bring it up to date with: npm install`);
  for (const folder of workspaces) {
    if (!Object.hasOwn(packages, folder)) throw outOfDate(folder);
    packages[folder] = trimmed(packages[folder], used);
  }
  const isLink = (path: string): boolean => workspaces.includes(packages[path].resolved ?? '.');
  const needed = new Set([...workspaces, ...Object.keys(packages).filter(isLink)]);
  // A set's loop also visits what is added along the way.
  for (const path of needed) {
    const { dependencies, devDependencies, optionalDependencies = {}, ...entry } = packages[path];
    const peers = Object.keys(entry.peerDependencies ?? {}).filter(
      (name) => !entry.peerDependenciesMeta?.[name]?.optional,
    );
    for (const name of [
      ...Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies }),
      ...peers,
    ]) {
      const found = lookUp(packages, path, name);
      if (found !== undefined) needed.add(found);
      else if (!Object.hasOwn(optionalDependencies, name)) throw outOfDate(name);
    }
  }
  return {
    ...lockfile,
    packages: Object.fromEntries(Object.entries(packages).filter(([path]) => needed.has(path))),
  };
}

/** The lockfile, and the `package.json` of the root and of each workspace, without what only instructors use. */
export function packageFiles(
  kit: Kit,
  stageFolders: readonly string[],
  used: ReadonlySet<string>,
): HandoutFiles {
  const read = (folder: string): Package =>
    trimmed(readPackageFile(join(kit.root, folder, 'package.json')), used);
  const { scripts = {}, workspaces = [], devDependencies, ...others } = read('');
  const root = {
    ...Object.fromEntries(Object.entries(others).filter(([field]) => ROOT_FIELDS.includes(field))),
    private: true,
    workspaces,
    scripts: { start: scripts.start, test: scripts.test },
    devDependencies,
  };
  const files = new Map([['package.json', jsonFile(root)]]);
  const folders = [...workspaces.filter((folder) => !folder.startsWith('stages/')), ...stageFolders];
  for (const folder of folders) {
    const workspace = read(folder);
    const kept = stageFolders.includes(folder) ? { test: workspace.scripts?.test } : undefined;
    files.set(`${folder}/package.json`, jsonFile({ ...workspace, scripts: kept }));
  }
  const lockfile = readPackageFile<Lockfile>(join(kit.root, LOCKFILE));
  // The root's `dependencies` repeat the workspaces', for a copy that npm installs.
  delete lockfile.packages[''].dependencies;
  delete lockfile.packages[''].hasInstallScript;
  return files.set(LOCKFILE, jsonFile(pruneLockfile(lockfile, ['', ...folders], used)));
}
