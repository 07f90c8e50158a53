import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import { isLab, isRequired, type Stage } from '@tilework/engine/assembly/stage';
import { filesUnder, readText } from '@tilework/engine/kit/files';
import { readAsGiven } from '@tilework/engine/kit/stage-text';
import { byKind, type Kit } from '@tilework/engine/kit/stages';
import { SHARE_TEMPLATE } from '@tilework/engine/play/share/shared';
import { builtPages, bundleHandout } from '../../../bin/build.js';
import { PACK_FILE, type PublicPack } from '../../core/pack.ts';
import { type Bundle, bundledImports, isDriven } from '../../course/bundle.ts';
import {
  HANDOUT_PAGES,
  HANDOUT_TOOLS,
  type HandoutFiles,
  withManifest,
} from '../../course/handout-manifest.ts';
import { publicPack } from '../../course/packs.ts';
import { requireRightReferences } from '../../course/references.ts';
import { cached } from '../../support/build-cache.ts';
import { requireConfirmed } from '../rereading/rereading.ts';
import { copiedFiles, INPUTS, mayShip } from './allow-list.ts';
import { findLeaks } from './leaks/scan.ts';
import { secretsOf } from './leaks/secrets.ts';
import { ownFiles } from './own-files.ts';
import { packageFiles } from './packages.ts';
import type { Release } from './release.ts';
import { withoutUnusedCode } from './unused-code.ts';

type Tools = {
  readonly files: HandoutFiles;
  readonly imports: Bundle['imports'];
  /** The packages that the bundles load when they run. */
  readonly packages: readonly string[];
};

/** The students' commands and pages, built. With them goes the source that `tests/visible.ts` imports, for an editor. */
async function buildTools(kit: Kit, release: Release): Promise<Tools> {
  const [{ scripts, metafile }, pages] = await Promise.all([
    cached('handout tools', null, () => bundleHandout(kit.root)),
    builtPages(kit.root),
  ]);
  const copies = (from: string, to: string): [string, Buffer][] =>
    filesUnder(from).map((path) => [`${to}/${path}`, readFileSync(join(from, path))]);
  const sourceOf = (folder: string): [string, Buffer][] =>
    copies(join(kit.root, 'autograder', 'src', 'core', folder), `autograder/${folder}`);
  const files = new Map([
    ...Object.entries(scripts).map(
      ([name, text]) => [`${HANDOUT_TOOLS}/${name}`, Buffer.from(text)] as const,
    ),
    ...copies(pages, HANDOUT_PAGES),
    ...sourceOf('checks/declare'),
    // This file runs a lab from outside, so no check imports it.
    ...(release.stages.some(isDriven) ? sourceOf('labs') : []).filter(
      ([path]) => !path.endsWith('/reference.ts'),
    ),
  ]);
  if (release.withoutShare) files.delete(`${HANDOUT_PAGES}/${SHARE_TEMPLATE}`);
  const packages = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  return { files, imports: bundledImports(metafile), packages };
}

const PICTURE_LINK =
  /(?:\]\(<?|\]: +|\b(?:src|srcset)=")(?!\w+:|\/\/)([^"()<>#\s]+\.(?:svg|png|jpe?g|gif|webp))/gi;

/** The pictures that a Markdown page shows. */
function picturesOf(kit: Kit, page: string): string[] {
  const prose = readText(join(kit.root, page)).replace(/```[^]*?```|`.*?`/g, '');
  return [...prose.matchAll(PICTURE_LINK)].map(([, link]) =>
    posix.join(posix.dirname(page), link.replaceAll('%20', ' ')),
  );
}

async function packOf(kit: Kit, stage: Stage, { stages, solutions }: Release): ReturnType<typeof publicPack> {
  try {
    return await publicPack({ ...kit, ...byKind(stages) }, stage, solutions);
  } catch (error) {
    throw new InputError(
      `The checks of ${stage.id} do not load: ${(error as Error).message}\nSee why with: npx tilework verify --stage ${stage.number}`,
    );
  }
}

/** Only a public pack can become a file of a handout. */
function packFileOf(pack: PublicPack): [string, Buffer] {
  const json = JSON.stringify({ ...pack, checks: withoutUnusedCode(pack.checks) });
  return [`stages/${pack.info.id}/${PACK_FILE}`, Buffer.from(`${json}\n`)];
}

/** Refuses to go on if a file that may ship needs one that may not. */
function requireShippable(
  kit: Kit,
  release: Release,
  needs: readonly (readonly [file: string, needed: readonly string[]])[],
): void {
  for (const [file, needed] of needs) {
    const secret = needed.find((path) => !mayShip(kit, release, path));
    if (secret === undefined || (file.startsWith('stages/') && !mayShip(kit, release, file))) continue;
    throw new InputError(
      `No handout was written: ${file} needs ${secret}, which students must not get. Make it do without.`,
    );
  }
}

/** The lessons, starters, public packs and released references, and the other files that are copied as they are. */
export async function courseFiles(kit: Kit, release: Release): Promise<HandoutFiles> {
  const packs = [];
  for (const stage of release.stages) packs.push(await packOf(kit, stage, release));
  const copied = copiedFiles(kit, release);
  const needs = [
    ...copied.filter((path) => path.endsWith('.md')).map((page) => [page, picturesOf(kit, page)] as const),
    ...packs.flatMap(({ imports }) => Object.entries(imports)),
  ];
  requireShippable(kit, release, needs);
  const needed = needs
    .flatMap(([, paths]) => paths)
    .filter((path) => /^(stages|docs)\//.test(path) && !INPUTS.test(path));
  return new Map([
    ...[...copied, ...needed].map((path) => [path, readAsGiven(kit.root, path)] as const),
    ...packs.map(({ pack }) => packFileOf(pack)),
  ]);
}

/** Every file of the students' copy but its manifest. */
async function handoutFiles(kit: Kit, release: Release): Promise<HandoutFiles> {
  const [course, tools] = await Promise.all([courseFiles(kit, release), buildTools(kit, release)]);
  requireShippable(kit, release, Object.entries(tools.imports));
  return new Map([
    ...course,
    ...tools.files,
    ...ownFiles(kit, release),
    ...(await packageFiles(kit, release.stages, tools.packages)),
  ]);
}

/** Throws if no student could pass these stages, or if any of these files gives a secret away. */
export async function requireFit(
  kit: Kit,
  release: Release,
  contents: HandoutFiles,
  what: 'handout' | 'site',
): Promise<void> {
  await requireRightReferences(kit, release.stages);
  await requireConfirmed(kit, release.stages);
  const leaks = findLeaks(contents, await secretsOf(kit, release));
  if (leaks.length === 0) return;
  const lines = leaks.map(({ path, what }) => `  ${path} holds ${what}`);
  throw new InputError(
    [
      `No ${what} was written, because it would give secrets away:`,
      ...lines,
      'Take each out of its file, and try again.',
    ].join('\n'),
  );
}

/** The students' copy, in memory. It throws if any file in it gives a secret away. */
export async function makeHandout(kit: Kit, release: Release): Promise<HandoutFiles> {
  const contents = withManifest(await handoutFiles(kit, release), {
    created: new Date().toISOString(),
    stages: release.stages.filter(isRequired).map(({ id }) => id),
    labs: release.stages.filter(isLab).map(({ id }) => id),
    solutions: release.solutions.map(({ id }) => id),
    later: [...(release.later ?? [])],
  });
  await requireFit(kit, release, contents, 'handout');
  return contents;
}
