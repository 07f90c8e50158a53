import { dirname, resolve } from 'node:path';

/** A path that the user typed. npm runs scripts in the kit's root, and says where the user was. */
export function typedPath(path: string): string {
  // Another program that npm started passes INIT_CWD on, though it may have changed folder since.
  const { INIT_CWD, npm_config_local_prefix, npm_package_json } = process.env;
  const npmFolders = [npm_config_local_prefix, npm_package_json && dirname(npm_package_json)];
  return resolve(INIT_CWD !== undefined && npmFolders.includes(process.cwd()) ? INIT_CWD : '.', path);
}
