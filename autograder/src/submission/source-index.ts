import { posix } from 'node:path';
import { moduleName } from '@tilework/engine/assembly/resolve';
import { indexBy } from '../support/groups.ts';
import { plainName } from './names.ts';
import type { Source } from './survey.ts';

/**
 * An import: what leads up to the quote, the quote, and the specifier. It is a search, not a parser: it must
 * work on a file with a syntax error, and a match in a comment does no harm.
 */
export const IMPORT =
  /(\b(?:from|import|require)(?:[\s(]|\/\*[^*]{0,200}\*\/){0,200})(['"`])((?:\.|@tilework\/engine\/)(?:(?!\2).){0,500})\2/g;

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
    return [...importer.text().matchAll(IMPORT)].flatMap((match) => this.exact(match[3], importer));
  }
}
