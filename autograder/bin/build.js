// Builds the command with esbuild, and the pages with Vite. Each build is kept under a hash of its source.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { checkPathForVite } from './install.js';

const ENGINE_SOURCE = ['engine/src', 'engine/assembly', 'engine/play'];
const COMMAND_SOURCE = [...ENGINE_SOURCE, 'engine/kit', 'engine/testing', 'autograder/bin', 'autograder/src'];
const PAGES_SOURCE = [
  ...ENGINE_SOURCE,
  'autograder/src/core',
  'autograder/src/views',
  'autograder/workbench/src',
  'autograder/workbench/index.html',
  'autograder/workbench/vite.config.ts',
  'engine/kit/share-template.ts',
];

/** Packages that bring programs or data files of their own. Every other package is bundled. */
const EXTERNAL = [
  'esbuild',
  '@jitl/quickjs-wasmfile-release-sync',
  'typescript',
  'eslint',
  'vite',
  'vitest',
  'playwright-core',
  '@stryker-mutator/instrumenter',
];

/** The entry points, from `autograder/src`, by the names of their bundles. */
const STUDENT_ENTRIES = { vitest: 'student/vitest.ts' };
const KIT_ENTRIES = {
  main: 'main.ts',
  'examine.worker': 'class/pool/examine.worker.ts',
  'interview.worker': 'class/interviews/interview.worker.ts',
  ...STUDENT_ENTRIES,
};
const HANDOUT_ENTRIES = { main: 'handout-main.ts', ...STUDENT_ENTRIES };
/** A verdict is made by these two, and by what they import. */
const GRADER = ['class/pool/jobs.ts', KIT_ENTRIES['examine.worker']];

/** What bundled CommonJS packages expect to find. */
export const REQUIRE_BANNER = `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __filename = import.meta.filename;`;

const DAY_MS = 24 * 60 * 60 * 1000;

async function bundle(root, entries, options) {
  const { build } = await import('esbuild');
  return build({
    entryPoints: Object.entries(entries).map(([out, path]) => ({ out, in: `autograder/src/${path}` })),
    absWorkingDir: root,
    bundle: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    external: EXTERNAL,
    // A copy of the kit may have no links to its own packages.
    alias: {
      '@tilework/engine': './engine/src/index.ts',
      ...Object.fromEntries(
        ['src', 'assembly', 'kit', 'play', 'testing'].map((name) => [
          `@tilework/engine/${name}`,
          `./engine/${name}`,
        ]),
      ),
    },
    banner: { js: REQUIRE_BANNER },
    jsx: 'automatic',
    jsxImportSource: 'preact',
    tsconfigRaw: {},
    logLevel: 'error',
    ...options,
  });
}

/** A hash of all the bundled code that makes a verdict, as the bundler found it. */
function graderHash(root, { inputs }) {
  const paths = new Set(GRADER.map((path) => `autograder/src/${path}`));
  const hash = createHash('sha256');
  // The loop also visits the paths that it adds.
  for (const path of paths) {
    hash.update(readFileSync(join(root, path)));
    for (const imported of inputs[path].imports) if (!imported.external) paths.add(imported.path);
  }
  return hash.digest('hex');
}

/** Writes the full kit's command. It is split, so that each command loads only what it needs. */
export async function bundleKit(root, outdir) {
  const { metafile } = await bundle(root, KIT_ENTRIES, { outdir, splitting: true });
  writeFileSync(join(outdir, 'grader.hash'), graderHash(root, metafile));
}

/**
 * The students' commands, as the text of each file by its name.
 * @param {string} root
 * @returns {Promise<{ scripts: Record<string, string>, metafile: import('esbuild').Metafile }>}
 */
export async function bundleHandout(root) {
  const { outputFiles, metafile } = await bundle(root, HANDOUT_ENTRIES, {
    outdir: 'tools',
    write: false,
    minify: true,
    keepNames: true,
    legalComments: 'eof',
    // A handout has no YAML file, so its commands need not load the parser.
    plugins: [
      {
        name: 'no-yaml',
        setup: (build) => build.onLoad({ filter: /node_modules.yaml./ }, () => ({ contents: '' })),
      },
    ],
  });
  return {
    scripts: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    metafile,
  };
}

function hashOfSource(root, sources) {
  const paths = sources.flatMap((source) =>
    statSync(join(root, source)).isFile()
      ? [source]
      : readdirSync(join(root, source), { recursive: true }).map((path) => join(source, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...new Set(paths)].sort()) {
    const isSource = /\.(js|tsx?|css|html|svg)$/.test(path) && !basename(path).includes('.test.');
    if (isSource) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  // The packages' versions count, and the list of stages does not.
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return hash
    .update(
      Object.values(packages)
        .map(({ integrity }) => integrity)
        .join(''),
    )
    .digest('hex')
    .slice(0, 16);
}

/** The folder of a build that matches the source. Each build has its own, so two commands never collide. */
async function cachedBuild(dist, hash, make) {
  const build = join(dist, hash);
  if (existsSync(build)) return build;
  const draft = `${build}-${process.pid}`;
  await make(draft);
  try {
    (await import('stubborn-fs')).default.retry.renameSync({ timeout: 3000 })(draft, build);
  } catch (error) {
    if (!existsSync(build)) throw error;
  }
  for (const path of readdirSync(dist).map((name) => join(dist, name))) {
    const isOld = Date.now() - statSync(path, { throwIfNoEntry: false })?.mtimeMs > DAY_MS;
    if (path === draft || isOld) await rm(path, { recursive: true, force: true });
  }
  return build;
}

/**
 * @param {string} root
 * @returns {Promise<string>}
 */
export function builtCommand(root) {
  const dist = join(root, 'autograder', 'dist');
  return cachedBuild(dist, hashOfSource(root, COMMAND_SOURCE), (folder) => bundleKit(root, folder));
}

function builtByVite(root, mode) {
  const workbench = join(root, 'autograder', 'workbench');
  return cachedBuild(
    join(workbench, 'dist'),
    `${hashOfSource(root, PAGES_SOURCE)}-${mode}`,
    async (outDir) => {
      checkPathForVite(root);
      const { build } = await import('vite');
      await build({
        configFile: join(workbench, 'vite.config.ts'),
        mode,
        logLevel: 'error',
        build: { outDir },
      });
    },
  );
}

/**
 * The workbench and the games, for `tilework start`.
 * @param {string} root
 * @returns {Promise<string>}
 */
export function builtPages(root) {
  return builtByVite(root, 'production');
}

/**
 * The workbench with its own compiler and checks, for `tilework site`. It holds nothing of any stage.
 * @param {string} root
 * @returns {Promise<string>}
 */
export function builtSite(root) {
  return builtByVite(root, 'site');
}
