import { readFileSync, statSync } from 'node:fs';
import { explainFileError, InputError } from '@tilework/engine/kit/files';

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
    throw explainFileError(error, `Check the path after ${flag}.`);
  }
}
