import { transform, type TransformFailure } from 'esbuild';
import { FileIndex } from './file-index.ts';
import type { Module, Program } from './program.ts';
import { resolveImport } from './resolve.ts';

const REQUIRE = /\brequire\("([^"\\\n]*)"\)/g;

function isSyntaxFailure(error: unknown): error is TransformFailure {
  return Array.isArray((error as Partial<TransformFailure>).errors);
}

/** Compiles one file. Types are dropped unchecked, and a syntax error is kept for whoever loads the file. */
export async function compile(file: string, source: string, origin: Module['origin']): Promise<Module> {
  try {
    const { code, map } = await transform(source, {
      loader: 'ts',
      format: 'cjs',
      target: 'es2023',
      supported: { 'dynamic-import': false },
      sourcemap: true,
      sourcesContent: false,
      logLevel: 'silent',
    });
    const specifiers = [...code.matchAll(REQUIRE)].map((match) => match[1]);
    const imports = Object.fromEntries(specifiers.map((name) => [name, resolveImport(name, file)]));
    return { file, origin, code, mappings: (JSON.parse(map) as { mappings: string }).mappings, imports };
  } catch (error) {
    if (!isSyntaxFailure(error)) throw error;
    const [{ text, location }] = error.errors;
    const syntaxError = { message: text, line: location?.line ?? 1 };
    return { file, origin, code: '', mappings: '', imports: {}, syntaxError };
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
