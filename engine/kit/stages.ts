import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { allStages, type Course, readStages } from '../assembly/course.ts';
import { InputError } from '../assembly/input.ts';
import { isNumbered, isRequired, MAIN_FILE, type Stage, stageSchema } from '../assembly/stage.ts';
import { GAME_IDS, isGameId } from '../src/games/index.ts';
import { readAbout, readCourseFile } from './course-file.ts';
import { readText } from './files.ts';
import { requireNeeds } from './needs.ts';
import { requireWorkingSettings } from './settings.ts';
import { readStageJson } from './stage-text.ts';

/** A course on disk. */
export type Kit = Required<Course> & { readonly root: string; readonly work: string };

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
  if (manifest.game !== null && !isGameId(manifest.game)) {
    throw new InputError(
      `${join(dir, 'stage.json')}: there is no game "${manifest.game}". Write null, or one of: ${GAME_IDS.join(', ')}.`,
    );
  }
  const main = manifest.canvas && { main: readText(join(dir, MAIN_FILE)) };
  return { ...manifest, ...main, id, number: id.split('-')[0], name: basename(manifest.file, '.ts'), dir };
}

/** Refuses stages that could be taken for each other, or that have no place in the order. */
function requireOrder(found: readonly Stage[]): void {
  for (const stage of found) {
    const twin = found.find((each) => isNumbered(each, stage.number) || each.file === stage.file)!;
    if (twin !== stage) {
      const cause =
        twin.file === stage.file
          ? `the same "file", ${stage.file}. Change it in one stage.json`
          : 'the same number. Renumber one folder';
      throw new InputError(`${twin.dir} and ${stage.dir} have ${cause}, or move one out of stages/.`);
    }
    const followed = new Set([stage]);
    for (const { after = '0' } of followed) {
      const next = Number(after) !== 0 && found.find((each) => isNumbered(each, after));
      if (next === stage)
        throw new InputError(
          `${join(stage.dir, 'stage.json')}: "after" leads back to this stage. Name an earlier one.`,
        );
      if (next) followed.add(next);
    }
  }
}

export function byKind(all: readonly Stage[]): Pick<Course, 'stages' | 'optional'> {
  return { stages: all.filter(isRequired), optional: all.filter((stage) => !isRequired(stage)) };
}

/** What `course.yaml` makes of the stages on disk. */
function ownCourse(root: string, found: readonly Stage[]): Pick<Kit, 'name' | 'later' | 'leftOut'> {
  requireOrder(found);
  const { settings, locate } = readCourseFile(root);
  const leftOut = readStages(byKind(found), locate(['leaveOut']), settings.leaveOut);
  requireNeeds(found, leftOut);
  if (leftOut.length > 0 && found.filter(isRequired).every((stage) => leftOut.includes(stage)))
    throw new InputError(`${locate(['leaveOut'])}: this leaves out every stage. Keep at least one.`);
  return { name: settings.name || 'Tilework', later: [], leftOut };
}

/** Reads the course: each folder in `stages/` that has a `stage.json` and is not left out, in order. */
export function loadKit(root: string = kitRoot()): Kit {
  requireWorkingSettings();
  const found = readdirSync(join(root, 'stages'))
    .filter((id) => /^(lab)?\d+-/.test(id) && existsSync(join(root, 'stages', id, 'stage.json')))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((id) => loadStage(join(root, 'stages', id)));
  const about = readAbout(root);
  const { name, later, leftOut } = about ? { ...about, leftOut: [] } : ownCourse(root, found);
  return {
    root,
    work: join(root, 'engine', 'work'),
    name,
    later,
    leftOut,
    ...byKind(found.filter((stage) => !leftOut.includes(stage))),
    starterOf: (stage) => readText(starterPath(stage)),
    referenceOf: (stage) => (hasReference(stage) ? readText(referencePath(stage)) : undefined),
  };
}

/** Every stage in `stages/`, whether the course has it or not. */
export function stagesOnDisk(kit: Kit): Stage[] {
  return [...allStages(kit), ...kit.leftOut];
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
    /^0+-/.test(id) && !stagesOnDisk(kit).some((stage) => stage.id === id);
  return readdirSync(stages).filter((id) => isPrimer(id) && existsSync(join(stages, id, 'README.md')));
}

/** Whether the kit is a checkout or a handout. A copy that npm installed has no lockfile, and is never written to. */
export function hasWorkspaces(kit: Pick<Kit, 'root'>): boolean {
  return existsSync(join(kit.root, 'package-lock.json'));
}
