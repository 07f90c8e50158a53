import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isRequired, type Stage, stageSchema } from '../assembly/stage.ts';
import { InputError, readJson } from './files.ts';

export type Kit = {
  readonly root: string;
  readonly work: string;
  /** The stages that everyone does, in order. */
  readonly stages: readonly Stage[];
  /** The warm-up and the labs. They count only where they are named. */
  readonly optional: readonly Stage[];
};

export function allStages({ stages, optional }: Kit): Stage[] {
  return [...stages, ...optional];
}

/** The kit that this code belongs to, whether it runs from source or from a build. */
export function kitRoot(): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); dir !== dirname(dir); dir = dirname(dir)) {
    if (existsSync(join(dir, 'stages')) && existsSync(join(dir, 'engine'))) return dir;
  }
  throw new InputError('This copy of Tilework has no stages folder. Clone or install it again.');
}

function loadStage(dir: string): Stage {
  const id = basename(dir);
  const manifest = readJson(join(dir, 'stage.json'), stageSchema);
  if (id.startsWith('lab') && manifest.after === undefined) {
    throw new InputError(
      `${join(dir, 'stage.json')} is a lab's, so it needs "after". Name the stage that it follows.`,
    );
  }
  return { ...manifest, id, number: id.split('-')[0], name: basename(manifest.file, '.ts'), dir };
}

/** Reads the course: each folder in `stages/` that has a `stage.json`, in order. */
export function loadKit(root: string = kitRoot()): Kit {
  const found = readdirSync(join(root, 'stages'))
    .filter((id) => /^(lab)?\d+-/.test(id) && existsSync(join(root, 'stages', id, 'stage.json')))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((id) => loadStage(join(root, 'stages', id)));
  const [stages, optional] = [found.filter(isRequired), found.filter((stage) => !isRequired(stage))];
  return { root, work: join(root, 'engine', 'work'), stages, optional };
}

/** Finds the stage that a user typed as `8`, `08`, `08-process-table`, `process-table` or `lab1`. */
export function findStage(kit: Kit, typed: string): Stage {
  const wanted = basename(typed).toLowerCase();
  const isNumber = /^\d+$/.test(wanted);
  const found = allStages(kit).find(({ id, number, name, file }) =>
    isNumber ? Number(number) === Number(wanted) : [id, number, name, file].includes(wanted),
  );
  if (found !== undefined) return found;
  const ids = allStages(kit)
    .map((stage) => stage.id)
    .join(', ');
  throw new InputError(`There is no stage "${typed}" in this kit. Choose one of: ${ids}.`);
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

/** The folders in `stages/` that hold a lesson and nothing to grade, such as the primer. */
export function primersOf(kit: Kit): string[] {
  const stages = join(kit.root, 'stages');
  const isPrimer = (id: string): boolean =>
    /^0+-/.test(id) && !allStages(kit).some((stage) => stage.id === id);
  return readdirSync(stages).filter((id) => isPrimer(id) && existsSync(join(stages, id, 'README.md')));
}

/** The stages that this one may build on. None of them is optional. */
export function stagesBefore(kit: Kit, { id, after }: Stage): Stage[] {
  if (after === undefined)
    return kit.stages.slice(
      0,
      kit.stages.findIndex((stage) => stage.id === id),
    );
  const followed = kit.optional.find((stage) => stage.number === after && stage.id !== id);
  return followed
    ? stagesBefore(kit, followed)
    : kit.stages.filter(({ number }) => Number(number) <= Number(after));
}

/** Whether the kit is a checkout or a handout. A copy that npm installed has no lockfile, and is never written to. */
export function hasWorkspaces(kit: Pick<Kit, 'root'>): boolean {
  return existsSync(join(kit.root, 'package-lock.json'));
}
