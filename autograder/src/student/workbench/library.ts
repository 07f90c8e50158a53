import { existsSync, readdirSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { readText } from '@tilework/engine/kit/files';
import { hasReference, type Kit } from '@tilework/engine/kit/stages';
import type { Outline, Page } from '../../core/progress/protocol.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.md': 'text/markdown; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

export function typeOf(path: string): string | undefined {
  return TYPES[extname(path).toLowerCase()];
}

/** The paths in one folder, from the kit's root. A link is neither kind, since it could lead anywhere. */
function list(kit: Kit, folder: string, kind: 'isFile' | 'isDirectory'): string[] {
  const dir = join(kit.root, folder);
  const entries = existsSync(dir) ? readdirSync(dir, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry[kind]() && !entry.name.startsWith('.'))
    .map(({ name }) => posix.join(folder, name))
    .sort();
}

function filesBelow(kit: Kit, folder: string): string[] {
  const deeper = list(kit, folder, 'isDirectory').flatMap((inner) => filesBelow(kit, inner));
  return [...list(kit, folder, 'isFile'), ...deeper];
}

/** Every file that the page may read. A request is looked up in this list, and never turned into a path. */
export function libraryOf(kit: Kit): string[] {
  const readme = (folder: string): string[] =>
    list(kit, folder, 'isFile').filter((path) => posix.basename(path) === 'README.md');
  // An instructor may keep notes beside a handout, so only its pictures go with it.
  const handouts = list(kit, 'stages', 'isDirectory').flatMap((folder) => {
    const nearby = [...list(kit, folder, 'isFile'), ...filesBelow(kit, `${folder}/images`)];
    return [...readme(folder), ...nearby.filter((path) => typeOf(path)?.startsWith('image/'))];
  });
  return [...readme('.'), ...filesBelow(kit, 'docs').filter(typeOf), ...readme('engine'), ...handouts];
}

function pageAt(kit: Kit, path: string): Page {
  const heading = /^# +(.+)/m.exec(readText(join(kit.root, path)));
  return { path, title: heading?.[1].replaceAll('`', '').trim() ?? path };
}

export function outlineOf(kit: Kit): Outline {
  const stages = kit.stages.map((stage) => {
    const { id, number, title, game, playable } = stage;
    const handout = `stages/${id}/README.md`;
    return { id, number, title, game, playable, handout, hasReference: hasReference(stage) };
  });
  const pages = libraryOf(kit)
    .filter((path) => path.endsWith('.md') && !stages.some(({ handout }) => handout === path))
    .map((path) => pageAt(kit, path));
  return {
    stages,
    primers: pages.filter(({ path }) => path.startsWith('stages/')),
    manual: pages.filter(({ path }) => !path.startsWith('stages/')),
  };
}
