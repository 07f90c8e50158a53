import { importsIn } from './imports.ts';
import { type Files, reach, type StageFiles } from './program.ts';
import { DATA_EXTENSION, moduleName, resolveImport, stageSpelledAs } from './resolve.ts';

/** Which of a student's files is which module. */
export class FileIndex {
  /** Each module's file. Where `grid.ts` and `grid.js` both exist, `grid.ts` wins. */
  readonly paths: ReadonlyMap<string, string>;
  readonly files: Files;
  readonly #stageNames: readonly string[];
  /** The stage that each stage's file stands for, by the name that an import of that file has. */
  readonly #stages: ReadonlyMap<string, string>;
  readonly #present: ReadonlySet<string>;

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

  /** The paths of a module's file and of all that it imports, directly or not, in a fixed order. */
  neededBy(name: string): string[] {
    const names = reach(name, (next) => this.#importsOf(this.paths.get(next)));
    return [...new Set(names.flatMap((each) => this.paths.get(each) ?? []))].sort();
  }

  #importsOf(path: string | undefined): string[] {
    if (path === undefined || DATA_EXTENSION.test(path)) return [];
    return (importsIn(this.files[path]) ?? []).flatMap(({ specifier, kind }) => {
      const name = resolveImport(specifier, path);
      return name === null || kind === 'type' ? [] : [this.nameOf(name)];
    });
  }
}
