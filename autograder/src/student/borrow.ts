import type { Stage } from '@tilework/engine/assembly/stage';
import { borrowedPath, readBorrowed } from '@tilework/engine/kit/assemble';
import { InputError } from '@tilework/engine/kit/files';
import { hasReference, type Kit } from '@tilework/engine/kit/stages';
import { jsonFile, writeAtomically } from '../support/write.ts';
import { readHistory, writeHistory } from './history.ts';

/** Refuses a stage whose reference the handout leaves out. `use` completes "so it cannot be …". */
export function requireReference(stage: Stage, use: 'borrowed' | 'compared'): void {
  if (hasReference(stage)) return;
  throw new InputError(
    `Stage ${stage.number} cannot be ${use}: your instructor has not released its reference solution, ` +
      `so it is not in this copy. If you are stuck, try: npx tilework hint ${stage.number}`,
  );
}

/** Sets the flag alone. No source is copied, so a borrowed stage can never be handed in. */
export function writeBorrowed(kit: Kit, stageId: string, isBorrowed: boolean): void {
  const others = readBorrowed(kit).filter((id) => id !== stageId);
  writeAtomically(
    borrowedPath(kit),
    jsonFile({ format: 1, stages: isBorrowed ? [...others, stageId].sort() : others }),
  );
}

function change(kit: Kit, stage: Stage, action: 'borrow' | 'return'): boolean {
  const isWanted = action === 'borrow';
  if (readBorrowed(kit).includes(stage.id) === isWanted) return false;
  writeHistory(kit, [...readHistory(kit), { action, stage: stage.id }]);
  writeBorrowed(kit, stage.id, isWanted);
  return true;
}

/** Lets the reference stand in for a stage. Returns false if it already does. */
export function borrow(kit: Kit, stage: Stage): boolean {
  requireReference(stage, 'borrowed');
  return change(kit, stage, 'borrow');
}

/** Goes back to the student's own file. Returns false if the stage was not borrowed. */
export function giveBack(kit: Kit, stage: Stage): boolean {
  return change(kit, stage, 'return');
}
