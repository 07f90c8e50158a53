import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import { stageSpelledAs } from '@tilework/engine/assembly/resolve';
import { type Kit, stagesOnDisk } from '@tilework/engine/kit/stages';
import { removeFile, rename, writeAtomically, writeFiles } from '../../support/write.ts';
import type { Package } from '../package-file.ts';
import { lockfilesWith } from '../stage-package.ts';
import { filledTemplate, type Kind } from './template.ts';

export type Scaffold = { readonly id: string; readonly number: string; readonly files: readonly string[] };

const MAX_NAME_LENGTH = 40;
/** Names that mean something else in an import, or that Windows allows no file. */
const RESERVED = /^(kit|index|src|work|package|con|prn|aux|nul|com\d|lpt\d)$/;

/** The next free number. A folder that has no `stage.json` yet has taken its number too. */
function nextNumber(kit: Kit, kind: Kind): string {
  const numbered = kind === 'lab' ? /^lab(\d+)-/ : /^(\d+)-/;
  const taken = readdirSync(join(kit.root, 'stages')).map((id) => Number(numbered.exec(id)?.[1] ?? 0));
  const next = String(Math.max(0, ...taken) + 1);
  return kind === 'lab' ? `lab${next}` : next.padStart(2, '0');
}

/** The module's name for what was typed: `line-clear` for `line-clear`, `Line Clear`, `lineClear` or `13-line-clear`. */
function nameFor(kit: Kit, typed: string, number: string): string {
  const words = typed
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[\s_]+/g, '-')
    .toLowerCase();
  const name = words.replace(new RegExp(`^0*${number.replace(/^0/, '')}-`), '');
  const refuse = (cause: string): never => {
    throw new InputError(`"${typed}" cannot name a stage: ${cause}. Choose a name such as line-clear.`);
  };
  if (/^\d/.test(name)) refuse(`a name starts with a letter, and the new stage's number will be ${number}`);
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name)) refuse('it may hold only a to z, digits and hyphens');
  if (name.length > MAX_NAME_LENGTH) refuse(`it is longer than ${MAX_NAME_LENGTH} characters`);
  if (RESERVED.test(name)) refuse('that word is reserved');
  const twin = stagesOnDisk(kit).find((stage) => stageSpelledAs(name, [stage.name]) !== undefined);
  return twin === undefined ? name : refuse(`${twin.id} has that name`);
}

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // A stage of this name that was deleted may have left its link.
  removeFile(path);
  // On Windows this makes a junction, which needs no special rights.
  symlinkSync(relative(dirname(path), target), path, 'junction');
}

/** Adds the next stage or lab as a small worked example, and does for it what `npm install` would, without the wait. */
export function newStage(kit: Kit, typed: string, kind: Kind = 'stage'): Scaffold {
  const number = nextNumber(kit, kind);
  const name = nameFor(kit, typed, number);
  const id = `${number}-${name}`;
  const files = filledTemplate(kit, kind, name, number);
  const workspace = JSON.parse(files.get('package.json') ?? '') as Package;
  const lockfiles = lockfilesWith(kit, id, workspace);

  // Half a stage would stop every command, so the folder gets its name last.
  const [draft, dir] = [`.${id}`, id].map((folder) => join(kit.root, 'stages', folder));
  writeFiles(draft, files);
  rename(draft, dir);
  link(dir, join(kit.root, 'node_modules', '@tilework', `stage-${name}`));
  for (const [path, content] of lockfiles) writeAtomically(path, content);
  return { id, number, files: [...files.keys()].sort().map((path) => `stages/${id}/${path}`) };
}
