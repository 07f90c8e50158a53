import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { esbuildReferences } from '@tilework/engine/kit/plugins';
import type { Kit } from '@tilework/engine/kit/stages';
import { build } from 'esbuild';
import { type Inline, inline } from './document.tsx';

export type Assets = {
  readonly studentStyle: Inline;
  readonly classStyle: Inline;
  readonly classScript: Inline;
  /** Changes whenever the code that draws the pages does. */
  readonly version: string;
};

function hashOfFolder(dir: string): string {
  const hash = createHash('sha256');
  for (const path of readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()) {
    if (/\.(tsx?|css)$/.test(path)) hash.update(readFileSync(join(dir, path)));
  }
  return hash.digest('hex');
}

/** Bundles the styles and the script that the pages carry inside them. */
export async function buildAssets(kit: Kit): Promise<Assets> {
  const reports = join(kit.root, 'autograder', 'src', 'reports');
  const { outputFiles } = await build({
    absWorkingDir: join(reports, 'html'),
    entryPoints: ['./student.css', './client/class.css', './client/main.tsx'],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    tsconfigRaw: {},
    plugins: [esbuildReferences(kit)],
    logLevel: 'silent',
  });
  const output = (name: string): Inline =>
    inline(outputFiles.find(({ path }) => basename(path) === name)!.text);
  return {
    studentStyle: output('student.css'),
    classStyle: output('class.css'),
    classScript: output('main.js'),
    version: hashOfFolder(reports),
  };
}
