import { cpSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { kitRoot } from '@tilework/engine/kit/stages';

/** Gives a copy of the kit this kit's installed packages, without the wait for npm. Junctions work everywhere. */
export function sharePackages(copy: string): void {
  const [from, to] = [kitRoot(), copy].map((root) => join(root, 'node_modules'));
  rmSync(to, { recursive: true, force: true });
  mkdirSync(join(to, '@tilework'), { recursive: true });
  for (const name of readdirSync(from)) {
    if (name === '.package-lock.json') cpSync(join(from, name), join(to, name));
    else if (name === '.bin' || !/^(\.|@tilework$|tilework$)/.test(name)) {
      symlinkSync(join(from, name), join(to, name), 'junction');
    }
  }
  for (const name of readdirSync(join(from, '@tilework'))) {
    const workspace = relative(kitRoot(), realpathSync(join(from, '@tilework', name)));
    symlinkSync(join(copy, workspace), join(to, '@tilework', name), 'junction');
  }
}

/** A working copy of the kit with an empty `engine/work` and no secret seed, to play a student in or change a stage in. */
export function copyKit(copy: string): string {
  const skipped = ['node_modules', 'dist', '.git', '.turbo', '.tilework', 'grades', 'course.json'];
  const work = join(kitRoot(), 'engine', 'work');
  const filter = (path: string): boolean => !skipped.includes(basename(path)) && join(path, '..') !== work;
  cpSync(kitRoot(), copy, { recursive: true, filter });
  sharePackages(copy);
  return copy;
}

/** The environment of a user's terminal, without what npm and Turbo add to a test's. */
export function userEnv(): NodeJS.ProcessEnv {
  const added =
    /^(npm_(package|lifecycle|config_(local_prefix|workspace))|INIT_CWD|TURBO_|VITEST|FORCE_COLOR)/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name))),
    NO_COLOR: '1',
  };
}
