import { existsSync, readFileSync } from 'node:fs';
import type { Stage } from '@tilework/engine/assembly/stage';
import {
  allStages,
  hasReference,
  type Kit,
  referencePath,
  stagesBefore,
  starterPath,
} from '@tilework/engine/kit/stages';
import { typeSettingsOf } from '../../course/type-library.ts';
import { type CacheEntry, cacheEntry } from '../../support/build-cache.ts';

function entryOf(kit: Kit, stage: Stage, settings: readonly string[]): CacheEntry<string[]> {
  const paths = [starterPath(stage), ...[...stagesBefore(kit, stage), stage].map(referencePath)];
  const sources = paths.map((path) => existsSync(path) && readFileSync(path, 'latin1'));
  return cacheEntry(`problems of the starter of ${stage.id}`, [stage.file, sources, settings]);
}

/**
 * By stage id, what is wrong with the starters of these stages. Loading TypeScript and ESLint is most of the work, and
 * Turbo verifies each stage in a process of its own. So the first to load them looks at every starter that has changed.
 */
export async function starterProblems(
  kit: Kit,
  stages: readonly Stage[],
): Promise<Map<string, string[] | undefined>> {
  const settings = typeSettingsOf(kit);
  const whole = allStages(kit).filter((stage) => hasReference(stage) && existsSync(starterPath(stage)));
  const entries = new Map(whole.map((stage) => [stage.id, entryOf(kit, stage, settings)]));
  const problems = new Map([...entries].map(([id, entry]) => [id, entry.get()]));
  const changed = whole.filter(({ id }) => problems.get(id) === undefined);
  if (!changed.some((stage) => stages.includes(stage))) return problems;
  const { typeAndLintProblems } = await import('./starter-types.ts');
  for (const [id, found] of await typeAndLintProblems(kit, changed))
    problems.set(id, entries.get(id)!.set(found));
  return problems;
}
