import { compile, compileFiles } from '@tilework/engine/assembly/compile';
import { FileIndex } from '@tilework/engine/assembly/file-index';
import { type Module, reachableFrom } from '@tilework/engine/assembly/program';
import type { Files } from '@tilework/engine/kit/files';
import type { Kit, Stage } from '@tilework/engine/kit/stages';
import { hashOf } from '../../support/hash.ts';
import type { Job, RunFolder } from './run-folder.ts';

/** One stage of one student's code: the files that it needs, and a key that changes when any of them does. */
export type Need = { readonly stage: Stage; readonly key: string; readonly paths: readonly string[] };

/** One student's files, and those of their stages that have no verdict yet. */
export type Pending = { readonly files: Files; readonly needs: readonly Need[] };

const STUDENTS_AT_ONCE = 25;

export function needsOf(kit: Kit, stages: readonly Stage[], files: Files): Need[] {
  const index = new FileIndex(
    files,
    kit.stages.map(({ name }) => name),
  );
  const hashes = new Map(Object.entries(files).map(([path, source]) => [path, hashOf(source)]));
  return stages.map((stage) => {
    const paths = index.neededBy(stage.name);
    return { stage, paths, key: hashOf(JSON.stringify(paths.map((path) => [path, hashes.get(path)]))) };
  });
}

/** Compiles what is pending, each file once, and writes the jobs out a few students at a time. */
export async function writeJobs(kit: Kit, pending: readonly Pending[], run: RunFolder): Promise<void> {
  const names = kit.stages.map(({ name }) => name);
  for (let start = 0; start < pending.length; start += STUDENTS_AT_ONCE) {
    const compiled = new Map<string, Promise<Module>>();
    const compileOnce: typeof compile = (file, source, origin) => {
      const module = compiled.get(`${file}\n${source}`) ?? compile(file, source, origin);
      compiled.set(`${file}\n${source}`, module);
      return module;
    };
    const made = pending.slice(start, start + STUDENTS_AT_ONCE).flatMap(({ files, needs }) =>
      needs.map(async ({ stage, key, paths }): Promise<[Stage, Job]> => {
        const needed = Object.fromEntries(paths.map((path) => [path, files[path]]));
        const modules = await compileFiles(needed, names, compileOnce);
        return [stage, { key, modules: reachableFrom(modules, stage.name) }];
      }),
    );
    const jobs = await Promise.all(made);
    for (const stage of new Set(jobs.map(([each]) => each))) {
      run.addJobs(
        stage.id,
        jobs.filter(([each]) => each === stage).map(([, job]) => job),
      );
    }
  }
}
