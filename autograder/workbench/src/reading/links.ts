import type { Outline } from '@tilework/autograder/core/progress/protocol';
import { libraryUrl } from '../course/backend.ts';
import { decoded, pageLink } from '../course/routes.ts';

const KIT = 'kit://root/';
const PICTURE = /\.(svg|png|jpe?g|gif|webp)$/i;

function resolve(from: string, written: string): URL | undefined {
  return URL.canParse(written, KIT + from) ? new URL(written, KIT + from) : undefined;
}

function pathOf(url: URL | undefined): string | undefined {
  return url?.href.startsWith(KIT) ? decoded(url.pathname.slice(1)) : undefined;
}

/** Where a picture in the file `from` is served. One from the network has no address here. */
export function pictureUrl(from: string, written: string): string | undefined {
  const path = pathOf(resolve(from, written));
  return path !== undefined && PICTURE.test(path) ? libraryUrl(path) : undefined;
}

/** Where a link in the file `from` leads. One to a file that the workbench does not show leads nowhere. */
export function linkTarget(outline: Outline, from: string, written: string): string | undefined {
  const url = resolve(from, written);
  const path = pathOf(url);
  if (url === undefined) return undefined;
  if (path === undefined) return /^(https?|mailto):$/.test(url.protocol) ? url.href : undefined;
  const page =
    pageLink(outline, path) ?? pageLink(outline, path.replace(/\/?$/, '/README.md').replace(/^\//, ''));
  return page === undefined ? pictureUrl(from, written) : page + url.hash;
}

/** A heading's anchor as GitHub makes it, so that one link works in both places. */
export function anchorOf(heading: string, taken: readonly string[]): string {
  const plain = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
  let anchor = plain;
  for (let count = 1; taken.includes(anchor); count++) anchor = `${plain}-${count}`;
  return anchor;
}
