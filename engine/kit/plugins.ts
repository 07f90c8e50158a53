import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import { allStages } from '../assembly/course.ts';
import { InputError } from '../assembly/input.ts';
import { ASSEMBLY_NAMES, type AssemblyName } from '../assembly/program.ts';
import { GIVEN, resolveImport } from '../assembly/resolve.ts';
import { type Kit, referencePath, stagesOnDisk, starterPath } from './stages.ts';

/** What `TILEWORK_ASSEMBLY` asks the stages' Vitest tests to run on. */
export function askedAssembly(): AssemblyName | undefined {
  const typed = process.env.TILEWORK_ASSEMBLY;
  const asked = ASSEMBLY_NAMES.find((name) => name === typed);
  if (typed && !asked)
    throw new InputError(`TILEWORK_ASSEMBLY is "${typed}". Set it to one of: ${ASSEMBLY_NAMES.join(', ')}.`);
  return asked;
}

/** The file behind `@tilework/engine` or one of its stages. */
function locate(kit: Kit, specifier: string, assembly: AssemblyName = 'reference'): string | undefined {
  const name = specifier.startsWith('@tilework/engine') ? resolveImport(specifier, '') : null;
  if (name === GIVEN) return join(kit.root, 'engine', 'src', 'index.ts');
  const stage = stagesOnDisk(kit).find((candidate) => candidate.name === name);
  if (stage === undefined) return undefined;
  const paths = {
    yours: join(kit.work, stage.file),
    starter: starterPath(stage),
    reference: referencePath(stage),
  };
  return existsSync(paths[assembly]) ? paths[assembly] : paths.starter;
}

/** Lets Vite and Vitest import the given code, and the references or another assembly. */
export function viteReferences(kit: Kit, assembly?: AssemblyName): VitePlugin {
  return {
    name: 'tilework:references',
    enforce: 'pre',
    resolveId: (id) => locate(kit, id, assembly)?.replaceAll('\\', '/'),
  };
}

/** The same for esbuild. It also finds the kit's own packages, which an installed copy has no links to. */
export function esbuildReferences(kit: Kit): EsbuildPlugin {
  const inKit = (specifier: string): string =>
    specifier
      .replace('@tilework/engine/', 'engine/')
      .replace('@tilework/autograder/labs', 'autograder/src/core/labs/index')
      .replace('@tilework/autograder/checks', 'autograder/src/core/checks/declare/index');
  return {
    name: 'tilework:references',
    setup: (build) =>
      build.onResolve({ filter: /^@tilework\// }, ({ path }) => ({
        path: locate(kit, path) ?? join(kit.root, `${inKit(path)}.ts`),
      })),
  };
}

/** The same for TypeScript, as its `paths`. */
export function typescriptReferences(kit: Kit): Record<string, string[]> {
  const specifiers = ['', '/labs/groups', ...allStages(kit).map(({ name }) => `/${name}`)].map(
    (path) => `@tilework/engine${path}`,
  );
  return Object.fromEntries(specifiers.map((specifier) => [specifier, [locate(kit, specifier) ?? '']]));
}
