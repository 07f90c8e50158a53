import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Kit, kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { builtCommand, builtPages } from '../bin/build.js';
import { kitFiles, sharePackages } from '../src/author/kit-copy.ts';
import { CACHE_FOLDER } from '../src/support/build-cache.ts';
import { userEnv } from '../src/support/processes.ts';
import { writeFiles } from '../src/support/write.ts';

/** The folder of the small course that tests run on. */
const SMALL_COURSE = join(kitRoot(), 'autograder', 'tests', 'course');

/** The small course's stages on this kit's code, for tests that change no file. */
export function smallCourse(): Kit {
  return { ...loadKit(SMALL_COURSE), root: kitRoot(), work: tempDir() };
}

let ownFiles: Promise<Map<string, Buffer>> | undefined;

/** A copy of the kit that is removed after the test file. It has the small course, unless `stages` is `real`. */
export async function tempKit(stages: 'small' | 'real' = 'small'): Promise<string> {
  const root = tempDir();
  const isOfRealCourse = (path: string): boolean =>
    /^(stages\/(?!00-)(lab)?\d|autograder\/examples\/)/.test(path);
  const files = [...(await (ownFiles ??= kitFiles(kitRoot())))].filter(
    ([path]) => !/\.test\.ts$|^autograder\/tests\/|^course\.yaml$/.test(path) || path.startsWith('stages/'),
  );
  writeFiles(root, stages === 'real' ? files : files.filter(([path]) => !isOfRealCourse(path)));
  if (stages === 'small') cpSync(join(SMALL_COURSE, 'stages'), join(root, 'stages'), { recursive: true });
  // The copy has the same source, so it need not build anything again.
  const [command, pages] = [await builtCommand(kitRoot()), await builtPages(kitRoot())];
  const inCopy = (path: string): string => join(root, relative(kitRoot(), path));
  const cache = join(command, CACHE_FOLDER);
  for (const built of [command, pages])
    cpSync(built, inCopy(built), { recursive: true, filter: (path) => path !== cache });
  // The cache goes by content, so the copies of one course can share it.
  const shared = stages === 'real' ? cache : join(cache, 'small');
  mkdirSync(shared, { recursive: true });
  symlinkSync(shared, inCopy(cache), 'junction');
  sharePackages(root);
  return root;
}

export { type Ran, spawnTilework, tilework } from './command.ts';
// The workbench's tests need these too.
export { sharePackages, userEnv, writeFiles };
