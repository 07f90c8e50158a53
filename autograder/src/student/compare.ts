import { assemble, namedAssembly } from '@tilework/engine/kit/assemble';
import type { Files } from '@tilework/engine/kit/files';
import type { Kit, Stage } from '@tilework/engine/kit/stages';
import type { Failure } from '../core/checks/failure.ts';
import type { StageInfo } from '../core/checks/verdict.ts';
import { Examiner } from '../core/examiner.ts';
import { buildPack } from '../course/packs.ts';
import { requireReference } from './borrow.ts';
import { withOwn } from './checker.ts';

export type Comparison = {
  readonly info: StageInfo;
  /** How many inputs were tried. */
  readonly cases: number;
  /** The smallest difference found in each function. Different but legal random draws are no difference. */
  readonly differences: readonly Failure[];
};

/** Runs a stage beside its reference: from `engine/work`, or else from a submission's `files`. It reveals no source. */
export async function compareBehaviour(kit: Kit, stage: Stage, files?: Files): Promise<Comparison> {
  requireReference(stage, 'compared');
  const assembly = files ? { ...namedAssembly(kit, 'starter'), files } : namedAssembly(kit, 'yours');
  const [pack, program] = await Promise.all([
    buildPack(kit, stage, { hidden: false }),
    assemble(kit, assembly),
  ]);
  const examiner = await Examiner.open(pack);
  return { info: pack.info, ...(await examiner.compare(withOwn(program, stage))) };
}
