import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDERS = ['autograder/bin', 'autograder/src', 'engine/src', 'engine/assembly', 'engine/play'];
/** Packages that every command loads. Bundled, with their unused parts dropped, they load several times as fast. */
const BUNDLED = /^(zod\/mini|acorn|acorn-walk)$/;
const DAY_MS = 24 * 60 * 60 * 1000;

function sourceFiles(root) {
  return SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((path) => /\.(js|tsx?|css)$/.test(path) && !path.includes('.test.'))
      .map((path) => join(root, folder, path)),
  ).sort();
}

/** The entry points: `main`, each command as `command-NAME`, and each `NAME.worker`, side by side. */
function entryPoints(root, files, commands) {
  const source = join(root, 'autograder', 'src');
  const entries = { main: join(source, 'main.ts') };
  for (const file of files) {
    const name = basename(file, '.ts');
    const isWanted = commands?.includes(name) ?? true;
    if (isWanted && file === join(source, 'commands', `${name}.ts`)) entries[`command-${name}`] = file;
    else if (name.endsWith('.worker') && file.startsWith(source)) entries[name] = file;
  }
  return entries;
}

/** A hash of all the code that makes a verdict: these two files, and whatever the bundler found that they import. */
function graderHash(root, { inputs }) {
  const paths = new Set(['autograder/src/grading/jobs.ts', 'autograder/src/grading/jobs.worker.ts']);
  const hash = createHash('sha256');
  // The loop also visits the paths that it adds.
  for (const path of paths) {
    hash.update(readFileSync(join(root, path)));
    for (const imported of inputs[path].imports) if (!imported.external) paths.add(imported.path);
  }
  return hash.digest('hex');
}

/** Bundles the named commands, or all, into `outdir`. Most packages stay outside, and the kit's own code goes in. */
export async function bundle(root, outdir, commands) {
  const { build } = await import('esbuild');
  const kitCode = {
    name: 'kit-code',
    setup({ onResolve }) {
      onResolve({ filter: BUNDLED }, ({ path }) => ({
        path: fileURLToPath(import.meta.resolve(path)),
        sideEffects: false,
      }));
      onResolve({ filter: /^@tilework\/engine/ }, ({ path }) => ({
        path: join(root, 'engine', `${path.split('/kit/')[1] ?? 'src/index'}.ts`),
      }));
    },
  };
  const { metafile } = await build({
    metafile: true,
    entryPoints: entryPoints(root, sourceFiles(root), commands),
    outdir,
    absWorkingDir: root,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    tsconfigRaw: {},
    plugins: [kitCode],
    logLevel: 'error',
  });
  if (existsSync(join(outdir, 'command-grade.js')))
    writeFileSync(join(outdir, 'grader.hash'), graderHash(root, metafile));
}

/** The folder of the build that `prepare` makes, and that travels in the package. */
export function packedBuild(root) {
  return join(root, 'autograder', 'dist', 'packed');
}

function removeOldBuilds(dist) {
  for (const name of readdirSync(dist)) {
    const stats = statSync(join(dist, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > DAY_MS)
      rmSync(join(dist, name), { recursive: true, force: true });
  }
}

/** The folder of a build that matches the source. Each build has its own, so two commands never collide. */
export async function ensureBuilt(root) {
  const hash = createHash('sha256');
  const manifest = join(root, 'autograder', 'package.json');
  for (const file of [manifest, ...sourceFiles(root)]) {
    const { size, mtimeMs, ctimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs} ${ctimeMs}\n`);
  }
  const dist = join(root, 'autograder', 'dist');
  const build = join(dist, hash.digest('hex').slice(0, 16));
  if (existsSync(build)) return build;

  const draft = `${build}-${process.pid}`;
  await bundle(root, draft);
  removeOldBuilds(dist);
  try {
    renameSync(draft, build);
  } catch (error) {
    if (!existsSync(build)) throw error;
    rmSync(draft, { recursive: true });
  }
  return build;
}
