import { readFileSync, statSync } from 'node:fs';
import { InputError } from '@tilework/engine/kit/files';

const MEGABYTE = 1024 * 1024;

/** Reads the file that a flag such as `--roster` names. */
export function readInput(path: string, flag: string, maxMegabytes: number): Buffer {
  const refuse = (cause: string): InputError =>
    new InputError(`${path} ${cause}. Check the path after ${flag}.`);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw refuse('is not a file');
    if (stats.size > maxMegabytes * MEGABYTE) throw refuse(`is over the limit of ${maxMegabytes} MB`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`);
  }
}
