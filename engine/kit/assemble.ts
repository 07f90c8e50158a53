import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { compile, compileFiles } from '../assembly/compile.ts';
import { FileIndex } from '../assembly/file-index.ts';
import type { Assembly, Module, Program, StandIn } from '../assembly/program.ts';
import type { Stage } from '../assembly/stage.ts';
import { InputError, readJson, readText } from './files.ts';
import { allStages, hasReference, type Kit, referencePath, starterPath } from './stages.ts';

/** The file that lists the borrowed stages, as `{ "format": 1, "stages": ["02-flip"] }`. */
export function borrowedPath(kit: Kit): string {
  return join(kit.root, '.tilework', 'borrowed.json');
}

export function readBorrowed(kit: Kit): readonly string[] {
  const path = borrowedPath(kit);
  if (!existsSync(path)) return [];
  const { stages } = readJson(path, z.object({ format: z.literal(1), stages: z.array(z.string()) }));
  return allStages(kit)
    .filter((stage) => stages.includes(stage.id) && hasReference(stage))
    .map(({ id }) => id);
}

/** An engine of starters only, or of references only. */
export function givenAssembly(otherwise: Assembly['otherwise']): Assembly {
  return { files: {}, otherwise, borrowed: [] };
}

/** The file that serves a stage which the student has not written. A withheld reference leaves the starter. */
export function kitSource(
  stage: Stage,
  wanted: Assembly['otherwise'],
): { path: string; origin: Assembly['otherwise'] } {
  if (wanted === 'reference' && hasReference(stage)) return { path: referencePath(stage), origin: wanted };
  return { path: starterPath(stage), origin: 'starter' };
}

function compileKitSource(stage: Stage, wanted: Assembly['otherwise']): Promise<Module> {
  const { path, origin } = kitSource(stage, wanted);
  return compile(stage.file, readText(path), origin);
}

export async function standInFor(stage: Stage): Promise<StandIn> {
  if (!hasReference(stage)) {
    throw new InputError(
      `The reference of ${stage.id} is not in this copy. Ask your instructor when it is due.`,
    );
  }
  return {
    module: await compileKitSource(stage, 'reference'),
    names: stage.tasks.map((task) => task.function),
  };
}

/** Turns a choice of sources into modules. */
export async function assemble(
  kit: Kit,
  { files, stageFiles, otherwise, borrowed }: Assembly,
): Promise<Program> {
  const names = allStages(kit).map((stage) => stage.name);
  const modules = { ...(await compileFiles(new FileIndex(files, names, stageFiles))) };
  const standIns: Record<string, StandIn> = {};
  // No stage imports an optional one, so among a student's files it needs no starter.
  const isNeeded = ({ id }: Stage): boolean => Object.keys(files).length === 0 || borrowed.includes(id);
  const filled = [...kit.stages, ...kit.optional.filter(isNeeded)].map(async (stage) => {
    if (!Object.hasOwn(modules, stage.name)) modules[stage.name] = await compileKitSource(stage, otherwise);
    if (borrowed.includes(stage.id)) standIns[stage.name] = await standInFor(stage);
  });
  await Promise.all(filled);
  return { modules, standIns };
}
