// What is slow to make and the same in every run is kept beside the command's build. Each version of the source has a
// build of its own, so only the other inputs need a key. An installed copy and a handout keep nothing.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from './hash.ts';
import { writeAtomically } from './write.ts';

/** The place of one value, which must be plain data. `set` gives its value back. */
type CacheEntry<T> = { readonly get: () => T | undefined; readonly set: (value: T) => T };

export const CACHE_FOLDER = 'cache';

let build = fileURLToPath(new URL('.', import.meta.url));

/** For code that runs from its source, as tests do: it shares what the build in this folder keeps. */
export function useBuild(folder: string): void {
  build = folder;
}

/** A name holds one value at a time, and gives it back only for the same `key`. */
export function cacheEntry<T>(name: string, key: unknown): CacheEntry<T> {
  if (!/^[\da-f]{16}$/.test(basename(build))) return { get: () => undefined, set: (value) => value };
  const path = join(build, CACHE_FOLDER, hashOf(name));
  const keyHash = hashOf(JSON.stringify([key]));
  return {
    get() {
      const [stamp, json = ''] = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
      // A damaged file is a miss too.
      return stamp === hashOf(keyHash + json) ? (JSON.parse(json) as T) : undefined;
    },
    set(value) {
      const json = JSON.stringify(value);
      try {
        writeAtomically(path, `${hashOf(keyHash + json)}\n${json}`);
      } catch {
        // A kit that cannot be written to only works it out again.
      }
      return value;
    },
  };
}

/** What `make` gave before for this name and key, or else what it gives now. */
export async function cached<T>(name: string, key: unknown, make: () => Promise<T>): Promise<T> {
  const entry = cacheEntry<T>(name, key);
  return entry.get() ?? entry.set(await make());
}
