import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';

/** What npm, git, Turbo, the command's own build and file managers leave in a folder. */
export const MADE_BY_TOOLS =
  /(^|\/)(node_modules|\.git|\.turbo|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)|^(autograder|engine)\/dist(\/|$)/;

/** The paths from `root` of the files below one of its folders, without those that tools made. */
export function filesUnder(root: string, folder = ''): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (MADE_BY_TOOLS.test(path)) return [];
    return entry.isDirectory() ? filesUnder(root, path) : [path];
  });
}
