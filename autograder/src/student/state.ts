import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, readJson } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import type * as z from 'zod/mini';
import { jsonFile, writeAtomically } from '../support/write.ts';

/** One of the small JSON files in `.tilework/` that remember something between commands. */
export type StateFile<T> = {
  readonly name: string;
  readonly schema: z.ZodMiniType<T>;
  readonly empty: T;
  /** Completes "You may also delete it, which …". */
  readonly ifDeleted: string;
};

export function statePath(kit: Kit, ...parts: string[]): string {
  return join(kit.root, '.tilework', ...parts);
}

export function readState<T>(kit: Kit, file: StateFile<T>): T {
  const path = statePath(kit, file.name);
  try {
    return existsSync(path) ? readJson(path, file.schema) : file.empty;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}\nYou may also delete it, which ${file.ifDeleted}.`);
  }
}

export function writeState<T>(kit: Kit, file: StateFile<T>, value: T): void {
  writeAtomically(statePath(kit, file.name), jsonFile(value));
}
