import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allStages, type Course } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { decodeText, filesUnder } from '@tilework/engine/kit/files';
import { byKind, type Kit } from '@tilework/engine/kit/stages';
import { SHARE_TEMPLATE } from '@tilework/engine/play/share/shared';
import { builtSite } from '../../../bin/build.js';
import { PACK_FILE } from '../../core/pack.ts';
import type { SiteOptions } from '../../core/progress/protocol.ts';
import { outlineOf } from '../../core/workspace/outline.ts';
import { OFFLINE_FILES, OFFLINE_SCRIPT, type SiteFiles } from '../../core/workspace/site-files.ts';
import type { HandoutFiles } from '../../course/handout-manifest.ts';
import { ownRules } from '../../course/rules.ts';
import { typeLibraryOf, typeServiceOf } from '../../course/type-library.ts';
import type { Release } from '../handout/release.ts';
import { courseFiles, requireFit } from '../handout/make.ts';

const READING = /^(stages|docs)\/.*\.(md|svg|png|jpe?g|gif|webp)$/i;
/** The compilers and the sandbox, as their makers built them. Nothing of the course goes into these. */
const FROM_PACKAGES = /^assets\/(.*\.wasm|typescript-[\w-]+\.js)$/;

/** The course as students get it. No path in it is one of this computer. */
function releasedCourse(kit: Kit, { stages, solutions, later = [] }: Release): Course {
  const onDisk = ({ id }: Stage): Stage => stages.find((stage) => stage.id === id)!;
  const moved = stages.map((stage) => ({ ...stage, dir: `stages/${stage.id}` }));
  return {
    name: kit.name,
    later,
    ...byKind(moved),
    starterOf: (stage) => kit.starterOf(onDisk(stage)),
    referenceOf: (stage) => (solutions.includes(onDisk(stage)) ? kit.referenceOf(onDisk(stage)) : undefined),
  };
}

/** The declarations that TypeScript reads for a student's file. */
function libsOf(kit: Kit): Files {
  const sources = typeServiceOf(kit).service.getProgram()!.getSourceFiles();
  const libs = sources.filter(({ fileName }) => fileName.startsWith('/lib/'));
  return Object.fromEntries(libs.map(({ fileName, text }) => [fileName.slice('/lib/'.length), text]));
}

function dataOf(kit: Kit, release: Release, pages: Files, site: SiteOptions): SiteFiles {
  const course = releasedCourse(kit, release);
  const byId = <T>(stages: readonly Stage[], valueOf: (stage: Stage) => T): Record<string, T> =>
    Object.fromEntries(stages.map((stage) => [stage.id, valueOf(stage)]));
  return {
    'outline.json': { ...outlineOf(course, pages, !release.withoutShare), site },
    'stages.json': {
      name: course.name,
      later: course.later,
      stages: course.stages,
      optional: course.optional,
      starters: byId(allStages(course), course.starterOf),
      rules: byId(release.stages, (stage) => Object.keys(ownRules(stage))),
      released: release.solutions.map(({ id }) => id),
    },
    'types.json': { given: typeLibraryOf(kit).given, libs: libsOf(kit) },
  };
}

/** What the page reads of a handout's files. Text becomes UTF-8 with plain line ends, which git leaves as it is. */
function wantedAmong(files: HandoutFiles, { stages, solutions }: Release): [string, Buffer][] {
  const needed = [
    ...stages.map(({ id }) => `stages/${id}/${PACK_FILE}`),
    ...solutions.map(({ id, file }) => `stages/${id}/solution/${file}`),
  ];
  return [...files]
    .filter(([path]) => READING.test(path) || needed.includes(path))
    .map(([path, bytes]) => [path, /\.(md|ts|svg)$/.test(path) ? Buffer.from(decodeText(bytes)) : bytes]);
}

/**
 * The service worker, led by the list of what it keeps. A browser refuses a file that does not match its `integrity`,
 * so a visit during an upload keeps the older site whole, and tries again later.
 */
function offlineScript(files: HandoutFiles): Buffer {
  const list = [...files]
    .filter(([path]) => path !== OFFLINE_SCRIPT)
    .map(([path, bytes]) => {
      const integrity = `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
      const url = path.split('/').map(encodeURIComponent).join('/');
      // A name in `assets` has its content's hash in it already.
      return { url, integrity, revision: path.startsWith('assets/') ? null : integrity };
    });
  return Buffer.from(
    `self.${OFFLINE_FILES} = ${JSON.stringify(list)};\n${files.get(OFFLINE_SCRIPT)!.toString()}`,
  );
}

/** The site, in memory. It throws if any file in it gives a secret away. */
export async function makeSite(kit: Kit, release: Release, options: SiteOptions): Promise<HandoutFiles> {
  const [built, given] = await Promise.all([builtSite(kit.root), courseFiles(kit, release)]);
  const course = wantedAmong(given, release);
  const pages = course.filter(([path]) => path.endsWith('.md')).map(([path, bytes]) => [path, String(bytes)]);
  const data = Object.entries(dataOf(kit, release, Object.fromEntries(pages) as Files, options));
  const files = new Map([
    ...filesUnder(built).map((path) => [path, readFileSync(join(built, path))] as const),
    ...course,
    ...data.map(([path, value]) => [path, Buffer.from(JSON.stringify(value))] as const),
  ]);
  if (release.withoutShare) files.delete(SHARE_TEMPLATE);
  files.set(OFFLINE_SCRIPT, offlineScript(files));
  // Without this, GitHub Pages turns each lesson into a page of its own.
  files.set('.nojekyll', Buffer.alloc(0));
  await requireFit(kit, release, new Map([...files].filter(([path]) => !FROM_PACKAGES.test(path))), 'site');
  return files;
}
