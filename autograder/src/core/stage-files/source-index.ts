import { type Import, importsIn } from '@tilework/engine/assembly/imports';
import { DATA_EXTENSION, moduleName } from '@tilework/engine/assembly/resolve';
import posix from 'path-browserify';
import { indexBy } from '../groups.ts';
import { plainName } from './names.ts';
import { type Source, Unreadable } from './source.ts';

/** The imports of a file that may name another of the student's, in the order in which they stand. */
export function ownImports(source: Source): Import[] {
  const imports = DATA_EXTENSION.test(source.path) ? [] : importsIn(source.text());
  if (imports === undefined)
    throw new Unreadable(`${source.path} is nested too deeply to be read. Write it more simply.`);
  return imports
    .filter(({ specifier }) => /^(\.|@tilework\/engine\/)/.test(specifier))
    .sort((a, b) => a.start - b.start);
}

/** The names that a file may have had before it was handed in. */
function formerNames({ path }: Source): string[] {
  const name = posix.basename(path);
  return [moduleName(name), moduleName(name).replace(/-\d+$/, ''), plainName(name)];
}

/** Finds the file that an import names, where the student had it. */
export class SourceIndex {
  readonly #sources: readonly Source[];
  readonly #byModule: Map<string, Source[]>;
  #byFormerName: Map<string, Source[]> | undefined;

  constructor(sources: readonly Source[]) {
    this.#sources = sources;
    this.#byModule = indexBy(sources, ({ path }) => [moduleName(path)]);
  }

  exact(specifier: string, importer: Source): readonly Source[] {
    const isRelative = specifier.startsWith('.');
    const folder = (isRelative ? undefined : importer.work) ?? posix.dirname(importer.path);
    const path = posix.join(folder, specifier.replace('@tilework/engine/', '')).replace(/\/$/, '');
    return this.#byModule.get(moduleName(path === '.' ? 'index' : path)) ?? [];
  }

  /** Canvas drops a file's folders and adds a number to its name, so `./lib/cells` may be `cells-1.ts`. */
  loose(specifier: string): readonly Source[] {
    this.#byFormerName ??= indexBy(
      this.#sources.filter(({ isOutput }) => !isOutput),
      formerNames,
    );
    return this.#byFormerName.get(posix.basename(moduleName(specifier))) ?? [];
  }

  importedBy(importer: Source): Source[] {
    return ownImports(importer).flatMap(({ specifier }) => this.exact(specifier, importer));
  }
}
