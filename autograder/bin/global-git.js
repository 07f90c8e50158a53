// Fixes `npm install --global GIT_URL`. To prepare its temporary clone, npm starts another `npm install`, which
// inherits --global. That one brings no packages, and puts a link to the clone where the first is unpacking them.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';

/** If that has happened, puts a folder back in place of the link, and gives its path. */
export function reclaimGlobalFolder(root) {
  const {
    _PACOTE_NO_PREPARE_: isGitClone,
    npm_config_global_prefix: prefix,
    npm_package_name: name,
  } = process.env;
  if (!isGitClone || !prefix || !name) return undefined;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return undefined;
  unlinkSync(folder);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Replaces the packages that were lost or cut short by the link with the clone's own. */
export async function restorePackages(root, folder) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  for (const [path, { dev, link }] of Object.entries(packages)) {
    if (!path.startsWith('node_modules/') || dev || link || !existsSync(join(root, path))) continue;
    await rm(join(folder, path), { recursive: true, force: true, maxRetries: 3 });
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
}
