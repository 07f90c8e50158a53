import { allStages, type Course } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import { GIVEN, moduleName, resolveImport, stageSpelledAs } from '@tilework/engine/assembly/resolve';
import type { Stage } from '@tilework/engine/assembly/stage';
import MagicString from 'magic-string';
import posix from 'path-browserify';
import { choose, IS_CURRENT, IS_TYPESCRIPT } from './choose.ts';
import { stageAt } from './names.ts';
import { ownImports, type SourceIndex } from './source-index.ts';
import { type Source, Unreadable } from './source.ts';

/** The stage files, and all that they import. */
const MAX_IMPORTED_FILES = 200;

/** Gathers the stage files, side by side under their proper names, and the helper files that they import. */
class Gatherer {
  readonly files = new Map<string, string>();
  /** Where each file that was taken now lies. */
  readonly placed = new Map<Source, string>();
  readonly #waiting: [Source, string][] = [];
  readonly #modules = new Set<string>();
  readonly #index: SourceIndex;
  readonly #course: Course;
  readonly #notes: Set<string>;

  constructor(index: SourceIndex, course: Course, notes: Set<string>) {
    this.#index = index;
    this.#course = course;
    this.#notes = notes;
  }

  place(source: Source, path: string): string {
    if (this.placed.size >= MAX_IMPORTED_FILES) {
      throw new Unreadable(
        `The stage files import more than ${MAX_IMPORTED_FILES} files, such as ${source.path}. Put the helpers in fewer.`,
      );
    }
    this.placed.set(source, path);
    this.#modules.add(moduleName(path));
    this.#waiting.push([source, path]);
    return path;
  }

  /** Follows every import. One that a move or a new name would break is rewritten, on the same line. */
  run(): void {
    for (const [source, path] of this.#waiting) {
      const text = new MagicString(source.text());
      for (const { specifier, start, end } of ownImports(source)) {
        const fixed = this.#follow(specifier, source, path);
        if (fixed !== undefined) text.update(start, end, JSON.stringify(fixed));
      }
      this.files.set(path, text.toString());
    }
  }

  #follow(specifier: string, importer: Source, importerPath: string): string | undefined {
    const named = resolveImport(specifier, importerPath);
    if (named === GIVEN || allStages(this.#course).some(({ name }) => name === named)) return undefined;
    let copies = this.#index.exact(specifier, importer);
    const isLoose = copies.length === 0 && named !== null && !this.#isStage(named);
    if (isLoose) copies = this.#index.loose(specifier).filter((source) => source !== importer);
    if (copies.length === 0) return undefined;

    const source = choose(posix.basename(specifier), copies, [IS_TYPESCRIPT, IS_CURRENT], this.#notes);
    if (isLoose) this.#notes.add(`${source.path} was taken for the import of "${specifier}".`);
    const path = this.placed.get(source) ?? this.#placeHelper(source, importer, importerPath);
    if (moduleName(path) === named) return undefined;
    const relative = posix.relative(posix.dirname(`/${importerPath}`), `/${path}`);
    return relative.startsWith('../') ? relative : `./${relative}`;
  }

  #isStage(module: string): boolean {
    const names = allStages(this.#course).map(({ name }) => name);
    return stageSpelledAs(module, names) !== undefined;
  }

  #placeHelper(source: Source, importer: Source, importerPath: string): string {
    // A second, equal copy of a stage's file is that stage, so that the reference can stand in for it.
    const stageFile = stageAt(source.path, this.#course)?.file;
    const twin = stageFile && this.#waiting.find(([, path]) => path === stageFile);
    if (twin && twin[0].text() === source.text()) return twin[1];

    const step = posix.relative(posix.dirname(`/${importer.path}`), `/${source.path}`);
    let path = posix.join(posix.dirname(importerPath), step).replace(/^(\.\.\/)+/, '');
    path = path.replace(/(\.[jt]s)?\.(txt|tsx)$/i, '.ts');
    const isTaken = (name: string): boolean => this.#modules.has(name) || this.#isStage(name);
    while (isTaken(moduleName(path))) path = `helper-${this.#modules.size}/${path}`;
    return this.place(source, path);
  }
}

/** The files to grade, and the sources that they came from. */
export function gather(
  stages: ReadonlyMap<Stage, Source>,
  index: SourceIndex,
  course: Course,
  notes: Set<string>,
): { files: Files; used: ReadonlySet<Source> } {
  const gatherer = new Gatherer(index, course, notes);
  for (const [stage, source] of stages) gatherer.place(source, stage.file);
  gatherer.run();
  return { files: Object.fromEntries(gatherer.files), used: new Set(gatherer.placed.keys()) };
}
