import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import { readText } from '@tilework/engine/kit/files';
import * as z from 'zod/mini';
import { textsOf } from '../../submission/note.ts';
import { hashOf } from '../../support/hash.ts';
import { RESULTS_FILE } from './folder.ts';
import { ADJUSTMENTS, type Grade, type KeptGrade, type Results, STATUSES } from './results.ts';

/** What a regrade needs to know about the run before it. */
export type EarlierRun = {
  readonly gradedAt: string;
  readonly assignment?: string;
  readonly seedHash?: string;
  readonly warnings: readonly string[];
  readonly stages: readonly string[];
  readonly grades: readonly Grade[];
  readonly kept: readonly KeptGrade[];
  /** The name of the gradebook that it filled. */
  readonly gradebook?: string;
  /** A hash of `students`. */
  readonly digest: string;
};

const points = { id: z.string(), score: z.number(), max: z.number() };
const gradeShape = {
  ...points,
  status: z.enum(STATUSES),
  score: z.nullable(z.number()),
  submittedAt: z.optional(z.string()),
  adjustments: z.optional(
    z.array(z.object({ kind: z.enum(ADJUSTMENTS), points: z.number(), reason: z.string() })),
  ),
  rubric: z.optional(z.array(z.object({ name: z.string(), score: z.nullable(z.number()), max: z.number() }))),
  stages: z.array(z.object(points)),
};
const fileSchema = z.object({
  gradedAt: z.iso.datetime(),
  assignment: z.optional(z.string()),
  seedHash: z.optional(z.string()),
  warnings: z._default(z.array(z.string()), []),
  stages: z.array(z.object({ id: z.string() })),
  kept: z._default(z.array(z.object({ ...gradeShape, gradedAt: z.string() })), []),
  roster: z.optional(z.object({ file: z.string().check(z.regex(/^[^/\\]+$/)) })),
  students: z.array(z.object(gradeShape)),
});

/** The text of results.json, with one student a line, and the digest of those students. */
export function resultsText({ students, ...head }: Results): { text: string; digest: string } {
  const lines = students.map((student) => JSON.stringify({ ...student, notes: textsOf(student.notes) }));
  return {
    text: `${JSON.stringify(head).slice(0, -1)},"students":[\n${lines.join(',\n')}\n]}\n`,
    digest: hashOf(`[${lines.join()}]`),
  };
}

/** The last run in a results folder, if there was one. */
export function readEarlier(outDir: string): EarlierRun | 'damaged' | undefined {
  const path = join(outDir, RESULTS_FILE);
  if (!existsSync(path)) return undefined;
  const text = readText(path);
  let data: { format?: number; students?: unknown };
  try {
    data = (JSON.parse(text) as typeof data | null) ?? {};
  } catch {
    return 'damaged';
  }
  if (Number(data.format) > 1)
    throw new InputError(`${path} was written by a newer Tilework. Use that one, or choose another --out.`);
  const parsed = fileSchema.safeParse(data);
  if (!parsed.success) return 'damaged';
  const { stages, students, roster, ...rest } = parsed.data;
  const digest = hashOf(JSON.stringify(data.students));
  return { ...rest, stages: stages.map(({ id }) => id), grades: students, gradebook: roster?.file, digest };
}
