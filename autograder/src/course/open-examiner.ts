import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CatalogueStore, Examiner } from '../core/examiner.ts';
import type { Pack, PrivatePack } from '../core/pack.ts';
import type { Catalogue } from '../core/tutor/diagnose.ts';
import { hashOf } from '../support/hash.ts';
import { NODE_CLOCK } from '../support/watchdog.ts';
import { writeAtomically } from '../support/write.ts';

/** In a build of a full kit, the folder that holds this very code. It changes whenever the code does. */
const BUILD = fileURLToPath(new URL('.', import.meta.url));
const IS_WRITABLE_BUILD = /^[\da-f]{16}$/.test(basename(BUILD));

/** How the known mistakes behave is the same in every run, so it is kept with the build, by content. */
function storeFor(pack: PrivatePack): CatalogueStore {
  let key: string | undefined;
  const pathOf = (fn: string): string => {
    key ??= hashOf(JSON.stringify({ ...pack, info: undefined, seed: undefined }));
    return join(BUILD, 'catalogues', `${key}-${hashOf(fn)}.json`);
  };
  return {
    get: (fn) =>
      existsSync(pathOf(fn)) ? (JSON.parse(readFileSync(pathOf(fn), 'utf8')) as Catalogue) : undefined,
    set(fn, catalogue) {
      try {
        writeAtomically(pathOf(fn), JSON.stringify(catalogue));
      } catch {
        // A kit that cannot be written to only works them out again.
      }
    },
  };
}

/** An examiner that runs in Node. */
export function openExaminer(pack: Pack): Promise<Examiner> {
  const store = pack.audience === 'instructors' && IS_WRITABLE_BUILD ? storeFor(pack) : undefined;
  return Examiner.open(pack, NODE_CLOCK, store);
}
