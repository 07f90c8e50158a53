import { existsSync, readFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { kitRoot } from '@tilework/engine/kit/stages';
import type * as TS from 'typescript';
import { writeAtomically } from '../../support/paths.ts';

// Much of the wait for advice is Node compiling TypeScript's nine megabytes, so the compiled code is kept
// between runs. Node does this by itself only from version 22.

const require = createRequire(import.meta.url);
const path = require.resolve('typescript');
const { version } = require('typescript/package.json') as { version: string };
const cachePath = join(
  kitRoot(),
  'node_modules',
  '.cache',
  'tilework',
  `typescript-${version}-${process.version}`,
);

const script = new Script(Module.wrap(readFileSync(path, 'utf8')), {
  filename: path,
  cachedData: existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});
let isCached = script.cachedDataRejected === false;

const loaded = new Module(path);
(script.runInThisContext() as (...args: unknown[]) => void)(
  loaded.exports,
  createRequire(path),
  loaded,
  path,
  dirname(path),
);
// The linter must get this copy, and not load one of its own.
require.cache[path] = Object.assign(loaded, { filename: path, loaded: true });

export const ts = loaded.exports as typeof TS;

/** Call it after the compiler has done some work, so that the functions which it used are kept too. */
export function keepCompiledCode(): void {
  if (isCached) return;
  isCached = true;
  try {
    writeAtomically(cachePath, script.createCachedData());
  } catch {
    // A folder that cannot be written only makes the next start slower.
  }
}
