import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UNKNOWN_FORMAT } from '@tilework/engine/assembly/input';
import { readJson } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import * as z from 'zod/mini';

/** The seed of hidden inputs in a course that has not set its own. Anyone can read it here. */
export const DEFAULT_SEED = 'tilework';

const courseSchema = z.strictObject(
  {
    format: z.optional(z.literal(1, UNKNOWN_FORMAT)),
    seed: z.string('must be text in quotes').check(z.minLength(1, 'must not be empty')),
  },
  'must hold only "format" and "seed"',
);

/** The course's secret seed: `TILEWORK_SEED`, or else the one in `course.json`. */
export function courseSeed(kit: Kit): string {
  const path = join(kit.root, 'course.json');
  return process.env.TILEWORK_SEED || (existsSync(path) ? readJson(path, courseSchema).seed : DEFAULT_SEED);
}
