import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { decodeText } from '@tilework/engine/kit/files';
import { unzipSync } from 'fflate';

/** How many wrappings deep to look, as in a zip that holds a bundle that holds a source map. */
const MAX_DEPTH = 4;

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };
/** A run of base64, which may be wrapped in lines. */
const BASE64 = /[\w+/-]{16,}(?:\n[\w+/-]+)*/g;
const HEX = /(?:[\da-f]{2}){12,}/gi;

/** Undoes the escapes of JSON, JavaScript, addresses and HTML, and the marks of comments, quotes, diffs and highlighting. */
function unescaped(text: string): string {
  const character = (code: string, base: number): string => String.fromCharCode(parseInt(code, base));
  return text
    .replace(/<\/?t?span\b[^<>]*>/g, '')
    .replace(/\\+[nrt]/g, '\n')
    .replace(/^ *(\/\/|[*>+-](?= ))/gm, '')
    .replace(/(?:\\+u|&#x(?=\w{4};))([\da-f]{4});?/gi, (_, code: string) => character(code, 16))
    .replace(/(?:\\+x|%|&#x)([\da-f]{2});?/gi, (_, code: string) => character(code, 16))
    .replace(/&#(\d+);/g, (_, code: string) => character(code, 10))
    .replace(/&(lt|gt|amp|quot|apos|nbsp);/g, (_, name: string) => ENTITIES[name]);
}

function unpacked(bytes: Buffer): Buffer[] | undefined {
  const start = bytes.toString('latin1', 0, 4);
  try {
    if (start.startsWith('\x1f\x8b')) return [gunzipSync(bytes)];
    if (start === 'PK\x03\x04') return Object.values(unzipSync(bytes)).map((file) => Buffer.from(file));
  } catch {
    // It only began like an archive, and is read as it is.
  }
  return undefined;
}

/** Most runs that look encoded are hashes or long names, and decode to noise. */
function isMeaningful(bytes: Buffer): boolean {
  return isUtf8(bytes.subarray(bytes.length >> 2, -(bytes.length >> 2))) || unpacked(bytes) !== undefined;
}

function embeddedIn(text: string): Buffer[] {
  // A word before a run shifts it, so each of the four places where it may start is tried.
  const base64 = (text.match(BASE64) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((shift) => Buffer.from(run.slice(shift), 'base64')),
  );
  const hex = (text.match(HEX) ?? []).map((run) => Buffer.from(run, 'hex'));
  return [...base64, ...hex].filter((bytes) => bytes.length > 200 || isMeaningful(bytes));
}

/** Every text that a file can be read as: as it is, without escapes, and whatever is packed or encoded in it. */
export function readingsOf(bytes: Buffer, depth = 1): string[] {
  const deeper = (inner: Buffer[]): string[] =>
    depth < MAX_DEPTH ? inner.flatMap((each) => readingsOf(each, depth + 1)) : [];
  const files = unpacked(bytes);
  if (files !== undefined) return deeper(files);
  // UTF-16 in the midst of other bytes shows as a zero beside each character.
  const text = decodeText(bytes).replaceAll('\0', '');
  const plain = unescaped(text);
  return [...new Set([text, plain]), ...deeper(embeddedIn(plain))];
}
