import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@tilework/engine/assembly/program';
import { decodeText, filesUnder } from '@tilework/engine/kit/files';
import { readAsGiven } from '@tilework/engine/kit/stage-text';
import type { Kit } from '@tilework/engine/kit/stages';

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

/** The text of each page in the library, by path. */
export function pagesOf(kit: Kit): Files {
  const paths = libraryOf(kit).filter((path) => path.endsWith('.md'));
  return Object.fromEntries(paths.map((path) => [path, decodeText(readAsGiven(kit.root, path))]));
}
