import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, readSources } from '@tilework/engine/kit/assembly/files';
import type { Kit } from '@tilework/engine/kit/assembly/stages';
import type { Intake, Submission } from './submission.ts';

export type IntakeOptions = { readonly as?: 'one' | 'class' };

function readFolder(dir: string): Submission {
  const work = join(dir, 'engine', 'work');
  const files = readSources(existsSync(work) ? work : dir);
  const status = Object.keys(files).length > 0 ? 'received' : 'missing';
  return { id: basename(dir), aliases: [], status, files, notes: [] };
}

/** Reads one submission, or a folder that holds a folder for each student. */
export function readIntake(path: string, kit: Kit, options: IntakeOptions = {}): Promise<Intake> {
  if (!existsSync(path)) throw new InputError(`${path} does not exist. Check the path and try again.`);
  const isOne = ['engine', ...kit.stages.map(({ file }) => file)].some((name) => existsSync(join(path, name)));
  if ((options.as ?? (isOne ? 'one' : 'class')) === 'one') {
    return Promise.resolve({ platform: 'single', submissions: [readFolder(path)], unmatched: [] });
  }
  const entries = readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return Promise.resolve({
    platform: 'folders',
    submissions: entries.filter((each) => each.isDirectory()).map(({ name }) => readFolder(join(path, name))),
    unmatched: entries.filter((each) => !each.isDirectory()).map(({ name }) => name),
  });
}
