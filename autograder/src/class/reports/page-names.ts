import { createHash } from 'node:crypto';
import { indexBy } from '../../core/groups.ts';

const PORTABLE = /^[a-z0-9][\w.@-]{0,63}$/i;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

function hashedName(id: string): string {
  const letters = id.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const readable = letters.match(/[a-z0-9]+/g)?.join('-') ?? 'student';
  // UTF-16 tells apart even ids that are not valid Unicode. No portable id has a tilde, so none can clash with this.
  return `${readable.slice(0, 40)}~${createHash('sha256').update(id, 'utf16le').digest('hex').slice(0, 12)}`;
}

/** A file name for each id: `ID.html` if every file system takes that and tells it from the others. */
export function pageNames(ids: readonly string[]): string[] {
  const alike = indexBy(ids, (id) => [id.toLowerCase()]);
  return ids.map((id) => {
    const isFit = PORTABLE.test(id) && !WINDOWS_DEVICE.test(id) && alike.get(id.toLowerCase())!.length === 1;
    return `${isFit ? id : hashedName(id)}.html`;
  });
}
