import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import { MAIN_FILE } from '@tilework/engine/assembly/stage';
import { ABOUT_FILE, type About } from '@tilework/engine/kit/course-file';
import { readText } from '@tilework/engine/kit/files';
import { esbuildReferences } from '@tilework/engine/kit/plugins';
import { readStageText } from '@tilework/engine/kit/stage-text';
import { type Kit, starterPath } from '@tilework/engine/kit/stages';
import { build } from 'esbuild';
import { REQUIRE_BANNER } from '../../../bin/build.js';
import { provenPack } from '../../course/references.ts';
import {
  type AutograderSettings,
  COMPILER_FILE,
  GRADER_FILE,
  packFile,
  SANDBOX_FILE,
  SETTINGS_FILE,
} from './layout.ts';

/** The files of an autograder, by their names in the zip. */
type AutograderFiles = Record<string, string | Uint8Array>;

export const SCRIPTS = ['setup.sh', 'run_autograder'];

const ownFolder = (kit: Kit): string => join(kit.root, 'autograder', 'src', 'class', 'gradescope');

/** One script with every package inside. Nothing in it is native, so a zip made on Windows runs on Linux. */
async function bundleGrader(kit: Kit): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ownFolder(kit), 'grader.ts')],
    absWorkingDir: kit.root,
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    alias: { esbuild: 'esbuild-wasm/esm/browser.js' },
    banner: { js: REQUIRE_BANNER },
    tsconfigRaw: {},
    plugins: [esbuildReferences(kit)],
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}

export async function autograderContents(kit: Kit, settings: AutograderSettings): Promise<AutograderFiles> {
  const { resolve } = createRequire(import.meta.url);
  const contents: AutograderFiles = {
    [GRADER_FILE]: await bundleGrader(kit),
    [SETTINGS_FILE]: JSON.stringify(settings, null, 2),
    [COMPILER_FILE]: readFileSync(resolve('esbuild-wasm/esbuild.wasm')),
    [SANDBOX_FILE]: readFileSync(resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  };
  contents[ABOUT_FILE] = JSON.stringify({ format: 1, name: kit.name, later: [] } satisfies About);
  // Read as text, since a script with Windows line ends does not start on Linux.
  for (const name of SCRIPTS) contents[name] = readText(join(ownFolder(kit), 'scripts', name));
  for (const stage of allStages(kit)) {
    // The intake knows a student's files by all of the stages, even those that are not graded.
    contents[`stages/${stage.id}/stage.json`] = readStageText(join(stage.dir, 'stage.json'));
    contents[`stages/${stage.id}/starter/${stage.file}`] = readText(starterPath(stage));
    if (stage.main !== undefined) contents[`stages/${stage.id}/${MAIN_FILE}`] = stage.main;
    if (settings.stages.includes(stage.id))
      contents[packFile(stage.id)] = JSON.stringify(await provenPack(kit, stage));
  }
  return contents;
}
