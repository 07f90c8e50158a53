import { type Files, withOwn } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { assemble, givenAssembly } from '@tilework/engine/kit/assemble';
import type { Kit } from '@tilework/engine/kit/stages';
import type { Comparison } from '../core/progress/protocol.ts';
import { openExaminer } from '../course/open-examiner.ts';
import { visiblePack } from '../course/packs.ts';
import { requireReference } from './borrow.ts';
import { ownAssembly } from './work.ts';

/** Runs a stage beside its reference: from `engine/work`, or else from a submission's `files`. It reveals no source. */
export async function compareBehaviour(kit: Kit, stage: Stage, files?: Files): Promise<Comparison> {
  requireReference(stage, 'compared');
  const assembly = files ? { ...givenAssembly('starter'), files } : ownAssembly(kit);
  const [pack, program] = await Promise.all([visiblePack(kit, stage), assemble(kit, assembly)]);
  const examiner = await openExaminer(pack);
  return examiner.compare(withOwn(program, stage));
}
