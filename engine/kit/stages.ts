import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { allStages, type Course } from '../assembly/course.ts';
import { InputError } from '../assembly/input.ts';
import { isRequired, MAIN_FILE, type Stage, stageSchema } from '../assembly/stage.ts';
import { readText } from './files.ts';
import { requireWorkingSettings } from './settings.ts';
import { readStageJson } from './stage-text.ts';

/** A course on disk. */
export type Kit = Course & { readonly root: string; readonly work: string };

/** The kit that this code belongs to, whether it runs from source or from a build. */
export function kitRoot(): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); dir !== dirname(dir); dir = dirname(dir)) {
    if (existsSync(join(dir, 'stages')) && existsSync(join(dir, 'engine'))) return dir;
  }
  throw new InputError('This copy of Tilework has no stages folder. Clone or install it again.');
}

function loadStage(dir: string): Stage {
  const id = basename(dir);
  const manifest = readStageJson(join(dir, 'stage.json'), stageSchema);
  if (id.startsWith('lab') && manifest.after === undefined) {
    throw new InputError(
      `${join(dir, 'stage.json')} is a lab's, so it needs "after". Name the stage that it follows.`,
    );
  }
  const main = manifest.canvas && { main: readText(join(dir, MAIN_FILE)) };
  return { ...manifest, ...main, id, number: id.split('-')[0], name: basename(manifest.file, '.ts'), dir };
}

/** Reads the course: each folder in `stages/` that has a `stage.json`, in order. */
export function loadKit(root: string = kitRoot()): Kit {
  requireWorkingSettings();
  const found = readdirSync(join(root, 'stages'))
    .filter((id) => /^(lab)?\d+-/.test(id) && existsSync(join(root, 'stages', id, 'stage.json')))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((id) => loadStage(join(root, 'stages', id)));
  const [stages, optional] = [found.filter(isRequired), found.filter((stage) => !isRequired(stage))];
  return {
    root,
    work: join(root, 'engine', 'work'),
    stages,
    optional,
    starterOf: (stage) => readText(starterPath(stage)),
    referenceOf: (stage) => (hasReference(stage) ? readText(referencePath(stage)) : undefined),
  };
}

export function starterPath(stage: Stage): string {
  return join(stage.dir, 'starter', stage.file);
}

export function referencePath(stage: Stage): string {
  return join(stage.dir, 'solution', stage.file);
}

/** A handout leaves out the references that its instructor has not released. */
export function hasReference(stage: Stage): boolean {
  return existsSync(referencePath(stage));
}

/** The file that lists the borrowed stages, as `{ "format": 1, "stages": ["02-flip"] }`. */
export function borrowedPath(kit: Kit): string {
  return join(kit.root, '.tilework', 'borrowed.json');
}

/** The folders in `stages/` that hold a lesson and nothing to grade, such as the primer. */
export function primersOf(kit: Kit): string[] {
  const stages = join(kit.root, 'stages');
  const isPrimer = (id: string): boolean =>
    /^0+-/.test(id) && !allStages(kit).some((stage) => stage.id === id);
  return readdirSync(stages).filter((id) => isPrimer(id) && existsSync(join(stages, id, 'README.md')));
}

/** Whether the kit is a checkout or a handout. A copy that npm installed has no lockfile, and is never written to. */
export function hasWorkspaces(kit: Pick<Kit, 'root'>): boolean {
  return existsSync(join(kit.root, 'package-lock.json'));
}
