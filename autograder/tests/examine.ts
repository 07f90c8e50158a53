import { assemble } from '@tilework/engine/assembly/assemble';
import { findStage } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import { readText } from '@tilework/engine/kit/files';
import { type Kit, referencePath } from '@tilework/engine/kit/stages';
import type { Edit } from '../src/core/checks/declare/checks.ts';
import type { Failure } from '../src/core/checks/failure.ts';
import type { StageVerdict } from '../src/core/checks/verdict.ts';
import { StageGrader } from '../src/core/stage-grader.ts';
import type { Spent } from '../src/core/sandbox/allowance.ts';
import { openGrader } from '../src/course/open-grader.ts';
import { privatePack } from '../src/course/packs.ts';
import { DEFAULT_SEED } from '../src/course/seed.ts';
import { applyEdits } from '../src/course/wrong-answers.ts';

export type Examined = StageVerdict & { failedFunctions: string[]; first: Failure };

/** Runs one course's checks in this process. One grader a stage serves a whole test file, as it serves a class. */
export class TestCourse {
  readonly kit: Kit;
  readonly #graders = new Map<string, Promise<StageGrader>>();

  constructor(kit: Kit) {
    this.kit = kit;
  }

  /** A course's own seed plays no part. */
  readonly graderOf = (stage: string): Promise<StageGrader> => {
    const grader =
      this.#graders.get(stage) ??
      privatePack(this.kit, findStage(this.kit, stage), { hidden: true }).then((pack) =>
        openGrader({ ...pack, seed: DEFAULT_SEED }),
      );
    this.#graders.set(stage, grader);
    return grader;
  };

  /** A stage's reference, with edits. */
  readonly reference = (stage: string, ...edits: Edit[]): string =>
    applyEdits(readText(referencePath(findStage(this.kit, stage))), edits);

  /** A stage's reference with one function replaced. The replacement is the file's first line, or lines. */
  readonly replacing = (stage: string, fn: string, code: string): string =>
    `${code}\n${this.reference(stage, [`export function ${fn}`, `function right_${fn}`])}`;

  readonly examine = async (stage: string, files: Files, spent?: Spent): Promise<Examined> => {
    const program = await assemble(this.kit, { files, otherwise: 'starter', borrowed: [] });
    const verdict = await (await this.graderOf(stage)).grade(program, spent);
    const failures = Object.values(verdict.failures);
    return {
      ...verdict,
      failedFunctions: [...new Set(failures.map((each) => each.function))],
      first: failures[0],
    };
  };
}
