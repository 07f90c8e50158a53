import type { Files } from '../kit/files.ts';
import { moduleName, resolveImport, stageSpeltAs } from './resolve.ts';

/** Any quoted text that could be an import. It finds them all without compiling, at the cost of a few more. */
const POSSIBLE_IMPORT = /(?<=["'`])(?:\.\.?(?:\/[^"'`\n]*)?|@tilework\/[^"'`\n]*)(?=["'`])/g;

/** Which of a student's files is which module. */
export class FileIndex {
  /** Each module's file. Where `grid.ts` and `grid.js` both exist, `grid.ts` wins. */
  readonly paths: ReadonlyMap<string, string>;
  readonly #files: Files;
  readonly #stageNames: readonly string[];
  readonly #present: ReadonlySet<string>;
  readonly #imports = new Map<string, string[]>();

  constructor(files: Files, stageNames: readonly string[]) {
    const rank = (path: string): number => Number(/ts$/i.test(path)) * 2 + Number(!/\/index\./i.test(path));
    const paths = Object.keys(files).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
    this.#files = files;
    this.#stageNames = stageNames;
    this.#present = new Set(paths.map(moduleName));
    this.paths = new Map(paths.map((path) => [this.nameOf(moduleName(path)), path]));
  }

  /** `processTable.ts` serves as `process-table.ts` when that is missing, and imports may use either name. */
  nameOf(name: string): string {
    if (this.#stageNames.includes(name)) return name;
    const stage = stageSpeltAs(name, this.#stageNames);
    return stage === undefined || (this.#present.has(name) && this.#present.has(stage)) ? name : stage;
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
      (this.#files[path].match(POSSIBLE_IMPORT) ?? []).flatMap((specifier) => {
        const name = resolveImport(specifier, path);
        return name === null ? [] : [this.nameOf(name)];
      });
    this.#imports.set(path, names);
    return names;
  }
}
