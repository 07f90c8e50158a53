import type { Files, StageFiles } from './program.ts';
import { moduleName, resolveImport, stageSpelledAs } from './resolve.ts';

/** Any quoted text that could be an import. It finds them all without compiling, at the cost of a few more. */
const POSSIBLE_IMPORT = /(?<=["'`])(?:\.\.?(?:\/[^"'`\n]*)?|@tilework\/[^"'`\n]*)(?=["'`])/g;

/** Which of a student's files is which module. */
export class FileIndex {
  /** Each module's file. Where `grid.ts` and `grid.js` both exist, `grid.ts` wins. */
  readonly paths: ReadonlyMap<string, string>;
  readonly files: Files;
  readonly #stageNames: readonly string[];
  /** The stage that each stage's file stands for, by the name that an import of that file has. */
  readonly #stages: ReadonlyMap<string, string>;
  readonly #present: ReadonlySet<string>;
  readonly #imports = new Map<string, string[]>();

  constructor(files: Files, stageNames: readonly string[], stageFiles: StageFiles = {}) {
    const rank = (path: string): number => Number(/ts$/i.test(path)) * 2 + Number(!/\/index\./i.test(path));
    const paths = Object.keys(files).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
    this.files = files;
    this.#stageNames = stageNames;
    this.#stages = new Map(Object.entries(stageFiles).map(([stage, path]) => [moduleName(path), stage]));
    this.#present = new Set(paths.map(moduleName));
    const named = paths.map((path) => [this.nameOf(moduleName(path)), path] as const);
    this.paths = new Map([...named, ...Object.entries(stageFiles)]);
  }

  /** An import reaches a stage by its file's name, or by a spelling such as `processTable` that no file has. */
  nameOf(name: string): string {
    const misspelled = this.#present.has(name) ? undefined : stageSpelledAs(name, this.#stageNames);
    return this.#stages.get(name) ?? misspelled ?? name;
  }

  /** The paths of a module's file and of all that it may import, directly or not, in a fixed order. */
  neededBy(name: string): string[] {
    const needed = new Set<string>();
    const visit = (next: string): void => {
      const path = this.paths.get(next);
      if (path === undefined || needed.has(path)) return;
      needed.add(path);
      this.#importsOf(path).forEach(visit);
    };
    visit(name);
    return [...needed].sort();
  }

  #importsOf(path: string): string[] {
    const names =
      this.#imports.get(path) ??
      (this.files[path].match(POSSIBLE_IMPORT) ?? []).flatMap((specifier) => {
        const name = resolveImport(specifier, path);
        return name === null ? [] : [this.nameOf(name)];
      });
    this.#imports.set(path, names);
    return names;
  }
}
