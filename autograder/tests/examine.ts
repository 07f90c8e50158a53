import { assemble } from '@tilework/engine/kit/assemble';
import { type Files, readText } from '@tilework/engine/kit/files';
import { findStage, loadKit, referencePath } from '@tilework/engine/kit/stages';
import type { Edit } from '../src/core/checks/declare/checks.ts';
import type { Failure } from '../src/core/checks/failure.ts';
import type { StageVerdict } from '../src/core/checks/verdict.ts';
import { Examiner } from '../src/core/examiner.ts';
import { buildPack } from '../src/course/packs.ts';
import { DEFAULT_SEED } from '../src/course/seed.ts';
import { applyEdits } from '../src/course/wrong-answers.ts';

export const kit = loadKit();
const examiners = new Map<string, Promise<Examiner>>();

/** One examiner a stage serves a whole test file, as it serves a whole class. A course's own seed plays no part. */
export function examinerOf(stage: string): Promise<Examiner> {
  const examiner =
    examiners.get(stage) ??
    buildPack(kit, findStage(kit, stage), { hidden: true }).then((pack) =>
      Examiner.open({ ...pack, seed: DEFAULT_SEED }),
    );
  examiners.set(stage, examiner);
  return examiner;
}

/** A stage's reference, with edits. */
export function reference(stage: string, ...edits: Edit[]): string {
  return applyEdits(readText(referencePath(findStage(kit, stage))), edits, stage);
}

/** A stage's reference with one function replaced. The replacement is the file's first line, or lines. */
export function replacing(stage: string, fn: string, code: string): string {
  return `${code}\n${reference(stage, [`export function ${fn}`, `function right_${fn}`])}`;
}

export type Examined = StageVerdict & { failedFunctions: string[]; first: Failure };

export async function examine(stage: string, files: Files): Promise<Examined> {
  const program = await assemble(kit, { files, otherwise: 'starter', borrowed: [] });
  const verdict = await (await examinerOf(stage)).examine(program);
  const failures = Object.values(verdict.failures);
  return {
    ...verdict,
    failedFunctions: [...new Set(failures.map((each) => each.function))],
    first: failures[0],
  };
}
