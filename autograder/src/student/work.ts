import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Assembly, Files, StageFiles } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readBorrowed } from '@tilework/engine/kit/assemble';
import { InputError, readSources } from '@tilework/engine/kit/files';
import { type Kit, stagesBefore, starterPath } from '@tilework/engine/kit/stages';
import { reasonOf } from '../submission/limits.ts';
import { findStageFiles } from '../submission/stage-files.ts';

/** A path as messages show it: from the kit's root, with forward slashes. */
export function shownPath(kit: Kit, ...parts: string[]): string {
  return relative(kit.root, join(...parts)).replaceAll('\\', '/');
}

/** The student's files, and which of them holds each stage. */
export type Work = { readonly files: Files; readonly stageFiles: StageFiles };

/** Reads `engine/work`. A stage's file may have any name that grading accepts, such as `01-grid.ts`. */
export function readWork(kit: Kit): Work {
  const files = readSources(kit.work);
  try {
    return { files, stageFiles: findStageFiles(files, kit) };
  } catch (error) {
    throw new InputError(reasonOf(error));
  }
}

/** The student's engine as it is now. */
export function ownAssembly(kit: Kit): Assembly & Work {
  return { ...readWork(kit), otherwise: 'starter', borrowed: readBorrowed(kit) };
}

export function fileOf(stage: Stage, { stageFiles }: Work): string | undefined {
  return Object.hasOwn(stageFiles, stage.name) ? stageFiles[stage.name] : undefined;
}

/** The stages that have a file in `engine/work`, in order, without the optional ones. */
export function startedStages(kit: Kit, work: Work = readWork(kit)): Stage[] {
  return kit.stages.filter((stage) => fileOf(stage, work) !== undefined);
}

/** The stage that a command means when it names none: the latest that is started, or else the warm-up. */
export function currentStage(kit: Kit, work: Work = readWork(kit)): Stage | undefined {
  return startedStages(kit, work).at(-1) ?? kit.optional.find((stage) => fileOf(stage, work) !== undefined);
}

/** The first stage that has no file yet. */
export function nextStage(kit: Kit, work: Work = readWork(kit)): Stage | undefined {
  return kit.stages.find((stage) => fileOf(stage, work) === undefined);
}

function copyStarter(kit: Kit, stage: Stage): void {
  const path = join(kit.work, stage.file);
  mkdirSync(kit.work, { recursive: true });
  // With `wx`, the system itself refuses to write over anything.
  writeFileSync(path, readFileSync(starterPath(stage)), { flag: 'wx' });
}

/** Copies a stage's starter, and each missing earlier one so that its imports resolve. Returns those copied. */
export function startStage(kit: Kit, stage: Stage): Stage[] {
  const work = readWork(kit);
  const wanted = [...stagesBefore(kit, stage), stage];
  const missing = wanted.filter((each) => fileOf(each, work) === undefined);
  for (const each of missing) copyStarter(kit, each);
  return missing;
}
