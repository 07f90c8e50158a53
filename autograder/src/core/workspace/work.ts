import { allStages, stagesBefore } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Assembly, Files, StageFiles } from '@tilework/engine/assembly/program';
import { isWorkFile } from '@tilework/engine/assembly/resolve';
import type { Stage } from '@tilework/engine/assembly/stage';
import { reasonOf } from '../stage-files/source.ts';
import { findStageFiles } from '../stage-files/stage-files.ts';
import { readBorrowed } from './borrow.ts';
import type { Workspace } from './workspace.ts';

/** The source and JSON files in `engine/work`. */
export function sourcesOf({ work }: Workspace): Files {
  const paths = work.paths().filter(isWorkFile);
  return Object.fromEntries(paths.map((path) => [path, work.read(path) ?? '']));
}

/** The student's files, and which of them holds each stage. */
export type Work = { readonly files: Files; readonly stageFiles: StageFiles };

/** Reads `engine/work`. A stage's file may have any name that grading accepts, such as `01-grid.ts`. */
export function readWork(workspace: Workspace, files: Files = sourcesOf(workspace)): Work {
  try {
    return { files, stageFiles: findStageFiles(files, workspace) };
  } catch (error) {
    throw new InputError(reasonOf(error));
  }
}

/** The student's engine as it is now. */
export function ownAssembly(workspace: Workspace): Assembly & Work {
  return { ...readWork(workspace), otherwise: 'starter', borrowed: readBorrowed(workspace) };
}

export function fileOf(stage: Stage, { stageFiles }: Work): string | undefined {
  return Object.hasOwn(stageFiles, stage.name) ? stageFiles[stage.name] : undefined;
}

/** The stages that have a file in `engine/work`, in order, without the optional ones. */
export function startedStages(workspace: Workspace, work: Work = readWork(workspace)): Stage[] {
  return workspace.stages.filter((stage) => fileOf(stage, work) !== undefined);
}

/** The stage that a command means when it names none: the latest that is started, or else the warm-up. */
export function currentStage(workspace: Workspace, work: Work = readWork(workspace)): Stage | undefined {
  return (
    startedStages(workspace, work).at(-1) ??
    workspace.optional.find((stage) => fileOf(stage, work) !== undefined)
  );
}

/** The first stage that has no file yet. */
export function nextStage(workspace: Workspace, work: Work = readWork(workspace)): Stage | undefined {
  return workspace.stages.find((stage) => fileOf(stage, work) === undefined);
}

/** The files that are worth advice: these stages', and the helper files. An untouched starter is known to be clean. */
export function filesConcerned(workspace: Workspace, work: Work, stageIds: readonly string[]): string[] {
  const { files } = work;
  return Object.keys(files).filter((file) => {
    const stage = allStages(workspace).find((each) => fileOf(each, work) === file);
    if (stage === undefined) return /\.m?ts$/.test(file) && !/\.(test|spec)\./.test(file);
    return stageIds.includes(stage.id) && files[file] !== workspace.starterOf(stage);
  });
}

/** Copies a stage's starter, and each missing earlier one so that its imports resolve. Returns those copied. */
export function startStage(workspace: Workspace, stage: Stage): Stage[] {
  const work = readWork(workspace);
  const wanted = [...stagesBefore(workspace, stage), stage];
  const missing = wanted.filter(
    (each) => fileOf(each, work) === undefined && workspace.work.read(each.file) === undefined,
  );
  for (const each of missing) workspace.work.write(each.file, workspace.starterOf(each));
  return missing;
}
