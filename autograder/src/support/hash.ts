import { createHash } from 'node:crypto';

/** A short name for some content, which changes whenever the content does. */
export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}
