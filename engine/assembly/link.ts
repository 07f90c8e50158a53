import type { Module, Place, Program, StandIn } from './program.ts';
import { GIVEN } from './resolve.ts';

export type Exports = Record<string, unknown>;

/** A module's code, wrapped by `wrap` and evaluated. */
export type Factory = (require: (specifier: string) => Exports, module: { exports: Exports }) => void;

/** What a lab's checks change about the imports of a program. */
export type Substitutes = {
  /** Packages that may be imported after all, by their names. */
  readonly packages?: Readonly<Record<string, object>>;
  /** By module, functions that take the place of its own. They are made from its exports. */
  readonly replace?: Readonly<Record<string, (own: Exports, load: (name: string) => Exports) => Exports>>;
};

/** A file that is missing, does not compile, or may not be imported. */
export class LinkError extends Error {
  override readonly name = 'LinkError';
  readonly kind: 'missing-file' | 'syntax' | 'forbidden-import';
  readonly place: Place | undefined;

  constructor(kind: LinkError['kind'], message: string, place?: Place) {
    super(message);
    this.kind = kind;
    this.place = place;
  }
}

/** A module's code as a function expression, with every line where it was. */
export function wrap(code: string): string {
  return `(function (require, module) {"use strict";${code}\n})`;
}

/** Exports whose unknown names come from `read`, at the moment when they are used. */
function exportsBackedBy(read: (name: string) => unknown): Exports {
  const fallback = new Proxy({}, { get: (_, name) => (typeof name === 'string' ? read(name) : undefined) });
  return Object.create(fallback, { __esModule: { value: true } }) as Exports;
}

/** `export *` copies the names that are known at once. This adds those that `exportsBackedBy` finds when asked. */
function passOn(exports: Exports, sources: readonly Exports[]): void {
  const read = (name: string): unknown => sources.find((source) => source[name] !== undefined)?.[name];
  Object.setPrototypeOf(
    exports,
    exportsBackedBy((name) => (name === 'default' ? undefined : read(name))),
  );
}

/**
 * Joins a program's modules, and returns the function that loads one by name, or throws why it cannot.
 * A broken import throws only where it is used, so it costs nothing in code that does not need it.
 */
export function link(
  program: Program,
  given: object,
  evaluate: (module: Module) => Factory,
  { packages = {}, replace = {} }: Substitutes = {},
): (name: string) => Exports {
  const started = new Map<Module, { exports: Exports }>();
  const failed = new Map<Module, unknown>();

  function run(module: Module): Exports {
    if (failed.has(module)) throw failed.get(module);
    const known = started.get(module);
    if (known !== undefined) return known.exports;
    const record = { exports: {} };
    started.set(module, record);
    try {
      const { file, syntaxError } = module;
      if (syntaxError) throw new LinkError('syntax', syntaxError.message, { file, line: syntaxError.line });
      evaluate(module)((specifier) => importFrom(module, specifier), record);
      if (module.stars)
        passOn(
          record.exports,
          module.stars.map((specifier) => importFrom(module, specifier)),
        );
    } catch (error) {
      failed.set(module, error);
      throw error;
    }
    return record.exports;
  }

  function runOwn(name: string): Exports {
    if (Object.hasOwn(program.modules, name)) return run(program.modules[name]);
    throw new LinkError('missing-file', `there is no file ${name}.ts`);
  }

  function standIn(name: string, { module, names }: StandIn): Exports {
    const exports = exportsBackedBy((extra) => runOwn(name)[extra]);
    run(module);
    for (const own of names) {
      Object.defineProperty(exports, own, { enumerable: true, get: () => run(module)[own] });
    }
    return exports;
  }

  function load(name: string): Exports {
    if (name === GIVEN) return given as Exports;
    const own = Object.hasOwn(program.standIns, name) ? standIn(name, program.standIns[name]) : runOwn(name);
    if (!Object.hasOwn(replace, name)) return own;
    const replaced = { ...own, ...replace[name](own, load) };
    return Object.setPrototypeOf(replaced, own) as Exports;
  }

  function importFrom(importer: Module, specifier: string): Exports {
    if (Object.hasOwn(packages, specifier)) return packages[specifier] as Exports;
    try {
      const name = Object.hasOwn(importer.imports, specifier) ? importer.imports[specifier] : null;
      if (name === null) throw new LinkError('forbidden-import', `"${specifier}" cannot be imported`);
      return load(name);
    } catch (error) {
      return exportsBackedBy(() => {
        // A fresh error carries the stack of the line that used the import.
        throw error instanceof LinkError ? new LinkError(error.kind, error.message, error.place) : error;
      });
    }
  }

  return load;
}
