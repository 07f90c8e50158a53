import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** A path that the user typed. npm runs scripts in the kit's root, and says where the user was. */
export function typedPath(path: string): string {
  // Another program that npm started passes INIT_CWD on, though it may have changed folder since.
  const { INIT_CWD, npm_config_local_prefix, npm_package_json } = process.env;
  const npmFolders = [npm_config_local_prefix, npm_package_json && dirname(npm_package_json)];
  return resolve(INIT_CWD !== undefined && npmFolders.includes(process.cwd()) ? INIT_CWD : '.', path);
}

/** The path with links followed and with the disk's own letter case, as far as it exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? resolve(path) : join(realPath(dirname(path)), basename(path));
}

export function isWithin(path: string, folder: string): boolean {
  const steps = relative(realPath(folder), realPath(path));
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}
