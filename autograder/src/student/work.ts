import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { moduleName, stageSpeltAs } from '@tilework/engine/assembly/resolve';
import { type Files, InputError, readSources } from '@tilework/engine/kit/files';
import { type Kit, type Stage, starterPath } from '@tilework/engine/kit/stages';

/** A path as messages show it: from the kit's root, with forward slashes. */
export function shownPath(kit: Kit, ...parts: string[]): string {
  return relative(kit.root, join(...parts)).replaceAll('\\', '/');
}

/** The file that holds a stage, under any name that the assembly accepts, such as `Grid.ts`. */
export function fileOf(stage: Stage, files: Files): string | undefined {
  const paths = Object.keys(files).sort();
  return (
    paths.find((path) => path === stage.file) ??
    paths.find((path) => moduleName(path) === stage.name) ??
    paths.find((path) => stageSpeltAs(moduleName(path), [stage.name]) !== undefined)
  );
}

/** The stages that have a file in `engine/work`, in order. The last of them is the current stage. */
export function startedStages(kit: Kit, files: Files = readSources(kit.work)): Stage[] {
  return kit.stages.filter((stage) => fileOf(stage, files) !== undefined);
}

/** The first stage that has no file yet. */
export function nextStage(kit: Kit, files: Files = readSources(kit.work)): Stage | undefined {
  return kit.stages.find((stage) => fileOf(stage, files) === undefined);
}

function copyStarter(kit: Kit, stage: Stage): void {
  const path = join(kit.work, stage.file);
  try {
    mkdirSync(kit.work, { recursive: true });
    // With `wx`, the system itself refuses to write over anything.
    writeFileSync(path, readFileSync(starterPath(stage)), { flag: 'wx' });
  } catch (error) {
    throw new InputError(
      `${shownPath(kit, path)} cannot be made: ${(error as Error).message}. Mend that and try again.`,
    );
  }
}

/** Copies a stage's starter, and each missing earlier one so that its imports resolve. Returns those copied. */
export function startStage(kit: Kit, stage: Stage): Stage[] {
  const files = readSources(kit.work);
  const wanted = kit.stages.slice(0, kit.stages.findIndex(({ id }) => id === stage.id) + 1);
  const missing = wanted.filter((each) => fileOf(each, files) === undefined);
  for (const each of missing) copyStarter(kit, each);
  return missing;
}
