import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import ts = require('typescript');
import { typescriptReferences } from './plugins.ts';
import type { Kit } from './stages.ts';

/** Writes `engine/dist`: the given code and every stage's reference, with declarations. Gives the type errors. */
export async function buildEngine(kit: Kit): Promise<string[]> {
  const dist = join(kit.root, 'engine', 'dist');
  const paths = typescriptReferences({ ...kit, optional: [] });
  const program = ts.createProgram(Object.values(paths).flat(), {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    rewriteRelativeImportExtensions: true,
    declaration: true,
    skipLibCheck: true,
    types: [],
    paths,
  });
  const problems = ts.getPreEmitDiagnostics(program);
  const host = { getCurrentDirectory: () => kit.root, getCanonicalFileName: String, getNewLine: () => '\n' };
  if (problems.length > 0) return problems.map((problem) => ts.formatDiagnostic(problem, host).trim());

  await rm(dist, { recursive: true, force: true });
  program.emit(undefined, (path, text) => {
    // The given code keeps its folder, `src`, and each stage goes beside it.
    const place = relative(kit.root, path).replaceAll('\\', '/');
    ts.sys.writeFile(join(dist, place.replace(/^engine\/|^stages\/[^/]+\/[^/]+\//, '')), text);
  });
  return [];
}
