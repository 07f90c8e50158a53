import { transform, type TransformFailure } from 'esbuild';
import { FileIndex } from './file-index.ts';
import { importsIn } from './imports.ts';
import type { Module, Program } from './program.ts';
import { DATA_EXTENSION, resolveImport } from './resolve.ts';

const NO_AWAIT =
  'await cannot be used outside a function, because the checks and the games load a file without waiting. ' +
  'Work the value out directly, with no promise.';

/** A module that says why its file does not compile. */
function uncompiled(file: string, origin: Module['origin'], message: string, line = 1): Module {
  return { file, origin, code: '', mappings: '', imports: {}, syntaxError: { message, line } };
}

function isSyntaxFailure(error: unknown): error is TransformFailure {
  return Array.isArray((error as Partial<TransformFailure>).errors);
}

/** Compiles one file. Types are dropped unchecked, and a syntax error is kept for whoever loads the file. */
export async function compile(file: string, source: string, origin: Module['origin']): Promise<Module> {
  const isData = DATA_EXTENSION.test(file);
  const imports = importsIn(isData ? '' : source)?.filter(({ kind }) => kind !== 'type');
  if (imports === undefined) return uncompiled(file, origin, 'The code is nested too deeply to be read.');
  try {
    const { code, map } = await transform(source.replace(/^#!/, '//'), {
      loader: isData ? 'json' : 'ts',
      format: 'cjs',
      target: 'es2023',
      supported: { 'dynamic-import': false },
      sourcemap: true,
      sourcesContent: false,
      logLevel: 'silent',
    });
    const stars = imports.filter(({ kind }) => kind === 'star').map(({ specifier }) => specifier);
    return {
      file,
      origin,
      code,
      mappings: (JSON.parse(map) as { mappings: string }).mappings,
      imports: Object.fromEntries(
        imports.map(({ specifier }) => [specifier, resolveImport(specifier, file)]),
      ),
      ...(stars.length > 0 && { stars }),
    };
  } catch (error) {
    if (!isSyntaxFailure(error)) throw error;
    const [{ text, location }] = error.errors;
    return uncompiled(file, origin, text.startsWith('Top-level await') ? NO_AWAIT : text, location?.line);
  }
}

/** Compiles a student's files into modules by name: those in `paths`, or else all of them. */
export async function compileFiles(
  index: FileIndex,
  paths?: readonly string[],
  compileOne: typeof compile = compile,
): Promise<Program['modules']> {
  const wanted = [...index.paths].filter(([, path]) => paths?.includes(path) ?? true);
  const entries = wanted.map(async ([name, path]) => {
    const module = await compileOne(path, index.files[path], 'yours');
    const imports = Object.entries(module.imports).map(
      ([text, target]) => [text, target && index.nameOf(target)] as const,
    );
    return [name, { ...module, imports: Object.fromEntries(imports) }] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
