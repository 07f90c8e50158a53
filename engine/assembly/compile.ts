import { transform, type TransformFailure } from 'esbuild';
import type { Files } from './files.ts';
import type { Module, Program } from './program.ts';
import { moduleName, resolveImport, stageSpeltAs } from './resolve.ts';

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

/** Compiles a student's files into modules by name. Where `grid.ts` and `grid.js` both exist, `grid.ts` wins. */
export async function compileFiles(
  files: Files,
  stageNames: readonly string[],
  compileOne: typeof compile = compile,
): Promise<Program['modules']> {
  const rank = (path: string): number => Number(/ts$/i.test(path)) * 2 + Number(!/\/index\./i.test(path));
  const paths = Object.keys(files).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  const present = new Set(paths.map(moduleName));
  // `processTable.ts` serves as `process-table.ts` when that is missing, and imports may use either name.
  const canonical = (name: string): string => {
    const stage = stageSpeltAs(name, stageNames);
    return stage === undefined || (present.has(name) && present.has(stage)) ? name : stage;
  };
  const entries = paths.map(async (path) => {
    const module = await compileOne(path, files[path], 'yours');
    const imports = Object.entries(module.imports).map(
      ([text, name]) => [text, name && canonical(name)] as const,
    );
    return [canonical(moduleName(path)), { ...module, imports: Object.fromEntries(imports) }] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
