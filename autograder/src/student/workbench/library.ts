import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, readText } from '@tilework/engine/kit/files';
import { allStages, hasReference, type Kit } from '@tilework/engine/kit/stages';
import type { Outline, Page } from '../../core/progress/protocol.ts';

const PICTURE = String.raw`\.(svg|png|jpe?g|gif|webp)`;
/** An instructor may keep notes beside a lesson, so only its pictures go with it. */
const READABLE = new RegExp(
  String.raw`^((engine/|stages/[^/]+/)?README\.md|docs/.*(\.md|${PICTURE})|stages/[^/]+/([^/]+|images/.*)${PICTURE})$`,
  'i',
);

/** Every file that the page may read. A request is looked up in this list, and never turned into a path. */
export function libraryOf(kit: Kit): string[] {
  const below = (folder: string): string[] =>
    filesUnder(join(kit.root, folder)).map((path) => `${folder}/${path}`);
  // A link could lead anywhere.
  const isFile = (path: string): boolean =>
    lstatSync(join(kit.root, path), { throwIfNoEntry: false })?.isFile() === true;
  return ['README.md', ...below('docs'), 'engine/README.md', ...below('stages')].filter(
    (path) => READABLE.test(path) && isFile(path),
  );
}

function pageAt(kit: Kit, path: string): Page {
  const heading = /^# +(.+)/m.exec(readText(join(kit.root, path)));
  return { path, title: heading?.[1].replaceAll('`', '').trim() ?? path };
}

export function outlineOf(kit: Kit): Outline {
  const stages = allStages(kit).map((stage) => {
    const { id, number, title, game, playable, after } = stage;
    const lesson = `stages/${id}/README.md`;
    return {
      id,
      number,
      title,
      game,
      playable,
      after,
      lesson,
      handout: lesson,
      hasReference: hasReference(stage),
    };
  });
  const pages = libraryOf(kit)
    .filter((path) => path.endsWith('.md') && !stages.some(({ lesson }) => lesson === path))
    .map((path) => pageAt(kit, path));
  return {
    stages: stages.slice(0, kit.stages.length),
    optional: stages.slice(kit.stages.length),
    primers: pages.filter(({ path }) => path.startsWith('stages/')),
    manual: pages.filter(({ path }) => !path.startsWith('stages/')),
  };
}
