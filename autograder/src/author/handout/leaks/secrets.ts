import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import { decodeText, filesUnder, readJson } from '@tilework/engine/kit/files';
import { readAsGiven } from '@tilework/engine/kit/stage-text';
import { type Kit, stagesOnDisk } from '@tilework/engine/kit/stages';
import * as z from 'zod/mini';
import { PACK_FILE } from '../../../core/pack.ts';
import { courseSeed, DEFAULT_SEED } from '../../../course/seed.ts';
import { cached } from '../../../support/build-cache.ts';
import { hashOf } from '../../../support/hash.ts';
import { isCurrent } from '../../rereading/rereading.ts';
import { CONFIRMED_FILE, isSecret } from '../allow-list.ts';
import type { Release } from '../release.ts';
import type { SourcePart } from './parts.ts';

/** A piece of a secret file that gives something away by itself. */
export type Piece = SourcePart & {
  /** The path of its file. */
  readonly source: string;
  /** Files that may hold the same: a released reference has much in common with its stage's other answers. */
  readonly sharedWith: readonly string[];
};

export type Secrets = { readonly pieces: readonly Piece[]; readonly seeds: readonly string[] };

async function piecesOf(kit: Kit, source: string, sharedWith: readonly string[]): Promise<Piece[]> {
  const bytes = readAsGiven(kit.root, source);
  const parts = await cached(`parts of ${source}`, hashOf(bytes), async () =>
    (await import('./parts.ts')).partsOf(source, decodeText(bytes)),
  );
  return parts.map((part) => ({ ...part, source, sharedWith }));
}

/** The seed in use, and the one in `course.json` if the environment overrides it. */
function seedsOf(kit: Kit): string[] {
  const path = join(kit.root, 'course.json');
  const stored = existsSync(path) ? [readJson(path, z.object({ seed: z.string() })).seed] : [];
  return [courseSeed(kit), ...stored].filter((seed) => seed !== DEFAULT_SEED && seed !== '');
}

/** All that a handout must not hold, from every stage of the course, handed out or not. */
export async function secretsOf(kit: Kit, { solutions }: Release): Promise<Secrets> {
  const references = solutions.map(({ id, file }) => `stages/${id}/solution/${file}`);
  const packs = solutions.length === 0 ? [] : allStages(kit).map(({ id }) => `stages/${id}/${PACK_FILE}`);
  const inStages = stagesOnDisk(kit).flatMap((stage) => {
    const folder = `stages/${stage.id}/`;
    const own = solutions.includes(stage) ? [`${folder}solution/${stage.file}`, ...packs] : [];
    return filesUnder(stage.dir)
      .filter((path) => isSecret(path, solutions.includes(stage)))
      .filter((path) => path !== CONFIRMED_FILE || !isCurrent(kit, stage))
      .map((path) => piecesOf(kit, folder + path, path.startsWith('tests/hidden') ? [] : own));
  });
  // The example class has right answers to every stage.
  const inExamples = filesUnder(join(kit.root, 'autograder', 'examples'))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => piecesOf(kit, `autograder/examples/${path}`, [...references, ...packs]));
  return { pieces: (await Promise.all([...inStages, ...inExamples])).flat(), seeds: seedsOf(kit) };
}
