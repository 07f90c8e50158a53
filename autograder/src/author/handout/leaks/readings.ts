import { decodeText } from '@tilework/engine/kit/files';

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };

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

/** The texts that a file can be read as: as it is, and without escapes. */
export function readingsOf(bytes: Buffer): string[] {
  // UTF-16 in the midst of other bytes shows as a zero beside each character.
  const text = decodeText(bytes).replaceAll('\0', '');
  return [...new Set([text, unescaped(text)])];
}
