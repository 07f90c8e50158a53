#!/usr/bin/env node
// Installs what is missing, builds the command if its source has changed, and runs it.
// This file imports no package, so it works as the first command in a fresh clone.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ensureBuilt, packedBuild } from './build.js';
import { checkNodeVersion, ensureInstalled, stop } from './install.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** A copy that npm installed may be read-only, so it runs the build that came with it. */
function installedBuild(command = '') {
  const build = packedBuild(root);
  if (!existsSync(build)) {
    stop(
      'This copy of Tilework was packed without its build. Pack or install it again, without --ignore-scripts.',
    );
  }
  const isInKit = existsSync(join(root, 'autograder', 'src', 'commands', `${command}.ts`));
  if (isInKit && !existsSync(join(build, `command-${command}.js`))) {
    stop(`${command} needs a full kit: run tilework init DIR first, then npx tilework ${command} in DIR.`);
  }
  if (existsSync('course.json')) {
    console.error(
      'This is the installed Tilework, which does not use the stages or the seed here. npx tilework does.',
    );
  }
  return build;
}

async function checkoutBuild() {
  await ensureInstalled(root);
  return ensureBuilt(root);
}

checkNodeVersion();
const isInstalledCopy = basename(dirname(root)) === 'node_modules';
const build = isInstalledCopy ? installedBuild(process.argv[2]) : await checkoutBuild();
await import(pathToFileURL(join(build, 'main.js')).href);
