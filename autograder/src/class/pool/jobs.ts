import { compile, compileFiles } from '@tilework/engine/assembly/compile';
import { FileIndex } from '@tilework/engine/assembly/file-index';
import { type Files, type Module, type Program, reachableFrom } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { hashOf } from '../../support/hash.ts';

/** One stage of one student's code. */
export type Job = {
  /** Changes when the stage's file does, or any that it imports. Students with the same code share a key. */
  readonly key: string;
  readonly compile: () => Promise<Program['modules']>;
};

/** One student's jobs, in the order of the stages. A file that several of them need is compiled once. */
export function jobsOf(files: Files, stageNames: readonly string[], graded: readonly Stage[]): Job[] {
  const index = new FileIndex(files, stageNames);
  const hashes = new Map(Object.entries(files).map(([path, source]) => [path, hashOf(source)]));
  const compiled = new Map<string, Promise<Module>>();
  const compileOnce: typeof compile = (file, source, origin) => {
    const module = compiled.get(file) ?? compile(file, source, origin);
    compiled.set(file, module);
    return module;
  };
  return graded.map(({ name }) => {
    const paths = index.neededBy(name);
    return {
      key: hashOf(JSON.stringify(paths.map((path) => [path, hashes.get(path)]))),
      compile: async () => reachableFrom(await compileFiles(index, paths, compileOnce), name),
    };
  });
}
