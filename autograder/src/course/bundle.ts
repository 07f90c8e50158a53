import { join } from 'node:path';
import { esbuildReferences } from '@tilework/engine/kit/plugins';
import type { Kit } from '@tilework/engine/kit/stages';
import { build } from 'esbuild';

/** Bundles some of the kit's own code into a script whose value is the entry's exports. */
export async function bundle(kit: Kit, dir: string, entry: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: entry, resolveDir: dir, loader: 'ts' },
    absWorkingDir: kit.root,
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'bundled',
    target: 'es2023',
    tsconfigRaw: {},
    plugins: [esbuildReferences(kit)],
    logLevel: 'silent',
  });
  return `(() => {"use strict";${outputFiles[0].text}return bundled;})()`;
}

const harnesses = new WeakMap<Kit, Promise<string>>();

/** The script whose value is the harness's `boot`, with the given code inside. */
export function harnessCode(kit: Kit): Promise<string> {
  const dir = join(kit.root, 'autograder', 'src', 'sandbox', 'realm');
  const code =
    harnesses.get(kit) ??
    bundle(kit, dir, `export { boot } from './harness.ts';`).then((all) => `${all}.boot`);
  harnesses.set(kit, code);
  return code;
}
