#!/usr/bin/env node
// Installs what is missing, builds the command if its source has changed, and runs it.
// This file imports no package, so it works as the first command in a fresh clone.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ensureBuilt } from './build.js';
import { ensureInstalled } from './install.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

ensureInstalled(root);
await import(pathToFileURL(join(await ensureBuilt(root), 'main.js')).href);
