import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** In node_modules: npm's own record, which it writes last; the lockfile's hash; and the claim of an install. */
const RECORD = '.package-lock.json';
const STAMP = '.tilework-installed';
const CLAIM = '.tilework-installing';
const LONGEST_INSTALL_MS = 10 * 60 * 1000;

export function stop(message) {
  console.error(message);
  process.exit(2);
}

export function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)) return;
  stop(
    `Tilework needs Node 20.19, 22.13, 24 or later, and this is ${process.version}. Install a newer Node.`,
  );
}

function hashOf(path) {
  return createHash('sha256').update(readFileSync(path)).digest('hex');
}

function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** Whether the packages that the root names are there. `npm install --omit=dev` leaves most of them out. */
function hasPackages(root) {
  const manifest = readFileSync(join(root, 'package.json'), 'utf8').replace(/^\uFEFF/, '');
  const { dependencies, devDependencies } = JSON.parse(manifest);
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
    existsSync(join(root, 'node_modules', name, 'package.json')),
  );
}

function isInstalled(root) {
  const lockfile = join(root, 'package-lock.json');
  const [record, stamp, claim] = [RECORD, STAMP, CLAIM].map((name) => join(root, 'node_modules', name));
  if (!existsSync(lockfile) || !existsSync(record) || existsSync(claim) || !hasPackages(root)) return false;
  return statSync(record).mtimeMs >= statSync(lockfile).mtimeMs || readIfThere(stamp) === hashOf(lockfile);
}

/** Whether the command that made a claim is still at work. */
function isLive(claim) {
  try {
    const pid = Number(readFileSync(claim, 'utf8'));
    return pid > 0 && Date.now() - statSync(claim).mtimeMs < LONGEST_INSTALL_MS && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function runNpm(root) {
  // A lockfile stays as it is. The last three flags undo what an npm that started this one may have passed on.
  const save = existsSync(join(root, 'package-lock.json')) ? '--no-save' : '--save';
  const flags = `${save} --ignore-scripts --no-audit --no-fund --loglevel=error --include=dev --no-global --no-dry-run`;
  // npm is a batch file on Windows, so it needs a shell. Its output goes to stderr, to keep --json clean.
  return spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

/** Gives false if another command made its claim first. */
function install(root) {
  const modules = join(root, 'node_modules');
  const claim = join(modules, CLAIM);
  const wasInterrupted = existsSync(claim) || !existsSync(join(modules, RECORD));
  try {
    mkdirSync(modules, { recursive: true });
    if (existsSync(claim) && !isLive(claim)) rmSync(claim, { force: true });
    writeFileSync(claim, String(process.pid), { flag: 'wx' });
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    stop(`Packages cannot be installed in ${root}: ${error.message}. Move the kit to a folder of your own.`);
  }
  console.error('Installing the packages that Tilework needs. This happens once.');
  // npm takes a half-written package for a whole one, so nothing is kept from an install that did not finish.
  for (const name of wasInterrupted ? readdirSync(modules) : []) {
    if (name !== CLAIM) rmSync(join(modules, name), { recursive: true, force: true, maxRetries: 3 });
  }
  const succeeded = runNpm(root);
  if (succeeded) writeFileSync(join(modules, STAMP), hashOf(join(root, 'package-lock.json')));
  rmSync(claim, { force: true });
  if (!succeeded) stop(`npm install failed in ${root}. Check your connection, and try again.`);
  return true;
}

/** Runs `npm install` unless the packages are all there, and at least as new as the lockfile. */
export async function ensureInstalled(root) {
  const claim = join(root, 'node_modules', CLAIM);
  do {
    if (isLive(claim)) console.error('Another command is installing the packages. Waiting for it.');
    while (isLive(claim)) await sleep(250);
  } while (!isInstalled(root) && !install(root));
}
