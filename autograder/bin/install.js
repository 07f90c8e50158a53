import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function stop(message) {
  console.error(message);
  process.exit(2);
}

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)) return;
  stop(
    `Tilework needs Node 20.19, 22.13, 24 or later, and this is ${process.version}. Install a newer Node.`,
  );
}

/** Runs `npm install` unless the packages are at least as new as the lockfile. */
export function ensureInstalled(root) {
  checkNodeVersion();
  const lockfile = join(root, 'package-lock.json');
  // A copy that npm installed has no lockfile, and its dependencies came with it.
  if (!existsSync(lockfile)) return;

  const installed = join(root, 'node_modules', '.package-lock.json');
  const stamp = join(root, 'node_modules', '.tilework-installed');
  const lockHash = () => createHash('sha256').update(readFileSync(lockfile)).digest('hex');
  if (existsSync(installed)) {
    if (statSync(installed).mtimeMs >= statSync(lockfile).mtimeMs) return;
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockHash()) return;
  }

  console.error('Installing the packages that Tilework needs. This happens once.');
  // npm is a batch file on Windows, so it needs a shell. Its output goes to stderr, to keep --json clean.
  const command = 'npm install --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) stop(`npm install failed in ${root}. Check your connection, then run it there yourself.`);
  writeFileSync(stamp, lockHash());
}
