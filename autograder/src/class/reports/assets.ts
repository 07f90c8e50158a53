import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesUnder } from '@tilework/engine/kit/files';
import { esbuildReferences } from '@tilework/engine/kit/plugins';
import type { Kit } from '@tilework/engine/kit/stages';
import { build } from 'esbuild';
import { cached } from '../../support/build-cache.ts';
import { hashOf } from '../../support/hash.ts';
import { type Inline, inline } from './document.tsx';

export type Assets = {
  readonly studentStyle: Inline;
  readonly classStyle: Inline;
  readonly classScript: Inline;
  /** Changes whenever the code that draws the pages does. */
  readonly version: string;
};

function sourceOf(dir: string): string[] {
  return filesUnder(dir).map((path) => readFileSync(join(dir, path), 'utf8'));
}

async function bundleAssets(kit: Kit): Promise<Assets> {
  const reports = join(kit.root, 'autograder', 'src', 'class', 'reports');
  const views = join(kit.root, 'autograder', 'src', 'views');
  const { outputFiles } = await build({
    absWorkingDir: reports,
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
    version: hashOf(JSON.stringify([reports, views].map(sourceOf))),
  };
}

/** The styles and the script that the pages carry inside them. */
export function buildAssets(kit: Kit): Promise<Assets> {
  return cached('report assets', null, () => bundleAssets(kit));
}
