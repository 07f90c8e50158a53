// Keeps a stage's package and the lockfile as `npm install` would leave them, without the wait.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stagesBefore } from '@tilework/engine/assembly/course';
import { importsIn } from '@tilework/engine/assembly/imports';
import { resolveImport } from '@tilework/engine/assembly/resolve';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readSources } from '@tilework/engine/kit/files';
import { readStageText } from '@tilework/engine/kit/stage-text';
import type { Kit } from '@tilework/engine/kit/stages';
import { is, Tree } from '../core/tree.ts';
import { LOCKFILE } from '../course/handout-manifest.ts';
import { jsonFile, writeAtomically } from '../support/write.ts';
import { type Package, readPackageFile } from './package-file.ts';
import { codeBlocks } from './verify/lesson.ts';

type Lockfile = { readonly packages: Readonly<Record<string, object>> };

function sorted<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => a.localeCompare(b, 'en')));
}

/** The lockfiles with this workspace and its link in them. They are all read before any is written. */
export function lockfilesWith(
  kit: Kit,
  id: string,
  { name, version, dependencies }: Package,
): [path: string, content: Buffer][] {
  const folder = `stages/${id}`;
  // npm's record of what is installed comes second: it counts only while it is the newer file.
  const paths = [LOCKFILE, 'node_modules/.package-lock.json'].map((path) => join(kit.root, path));
  return paths.filter(existsSync).map((path) => {
    const lockfile = readPackageFile<Lockfile>(path);
    const packages = sorted({
      ...lockfile.packages,
      [folder]: { ...lockfile.packages[folder], name, version, dependencies },
      [`node_modules/${name}`]: { resolved: folder, link: true },
    });
    return [path, jsonFile({ ...lockfile, packages })];
  });
}

/** The earlier stages that a stage's code imports, or whose functions its examples call. */
function stagesUsedBy(kit: Kit, stage: Stage): Stage[] {
  const lesson = join(stage.dir, 'README.md');
  const examples = existsSync(lesson) ? codeBlocks(readStageText(lesson), 'example') : [];
  const code = Object.values(readSources(stage.dir, (path) => path.endsWith('.ts')));
  const specifiers = [...code, ...examples]
    .flatMap((source) => importsIn(source) ?? [])
    .map(({ specifier }) => specifier);
  const called = examples
    .flatMap((source) => Tree.of(source)?.nodes ?? [])
    .flatMap((node) =>
      is(node, 'CallExpression') && is(node.callee, 'Identifier') ? [node.callee.name] : [],
    );
  return stagesBefore(kit, stage).filter(
    ({ id, name, tasks }) =>
      specifiers.some(
        (specifier) => resolveImport(specifier, '') === name || specifier.includes(`../${id}/`),
      ) || tasks.some((task) => called.includes(task.function)),
  );
}

/** Turbo runs a stage's tasks again when a stage that its package depends on changes, so none may be left out. */
export function addDependencies(kit: Kit, stage: Stage): void {
  const path = join(stage.dir, 'package.json');
  if (!existsSync(path)) return;
  const own = readPackageFile(path);
  const missing = stagesUsedBy(kit, stage).filter(
    ({ name }) => !own.dependencies?.[`@tilework/stage-${name}`],
  );
  if (missing.length === 0) return;
  const added = Object.fromEntries(missing.map(({ name }) => [`@tilework/stage-${name}`, '*']));
  const updated = { ...own, dependencies: sorted({ ...own.dependencies, ...added }) };
  for (const [file, content] of [
    [path, jsonFile(updated)] as const,
    ...lockfilesWith(kit, stage.id, updated),
  ])
    writeAtomically(file, content);
  const ids = missing.map(({ id }) => id).join(', ');
  console.error(`${stage.id} uses ${ids}, so stages/${stage.id}/package.json and ${LOCKFILE} now say so.`);
}
