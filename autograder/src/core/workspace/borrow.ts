import { allStages, type Course } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import * as z from 'zod/mini';
import { stageTitle } from '../words.ts';
import { readHistory, writeHistory } from './history.ts';
import { readState, type StateFile, writeState } from './state.ts';
import type { Workspace } from './workspace.ts';

const BORROWED: StateFile<{ format: 1; stages: string[] }> = {
  name: 'borrowed.json',
  schema: z.object({ format: z.literal(1), stages: z.array(z.string()) }),
  empty: { format: 1, stages: [] },
  ifDeleted: 'gives every borrowed stage back',
};

/** The ids of the borrowed stages. */
export function readBorrowed(workspace: Workspace): readonly string[] {
  const { stages } = readState(workspace, BORROWED);
  return allStages(workspace)
    .filter((stage) => stages.includes(stage.id) && workspace.referenceOf(stage) !== undefined)
    .map(({ id }) => id);
}

/** A stage's reference, or a refusal if the handout leaves it out. `use` completes "so it cannot be …". */
export function requireReference(course: Course, stage: Stage, use: 'borrowed' | 'compared'): string {
  const reference = course.referenceOf(stage);
  if (reference !== undefined) return reference;
  throw new InputError(
    `${stageTitle(stage.id)} cannot be ${use}: your instructor has not released its reference solution, ` +
      `so it is not in this copy. If you are stuck, try: npx tilework hint ${stage.number}`,
  );
}

/** Sets the flag alone. No source is copied, so a borrowed stage can never be handed in. */
export function writeBorrowed(workspace: Workspace, stageId: string, isBorrowed: boolean): void {
  const others = readBorrowed(workspace).filter((id) => id !== stageId);
  writeState(workspace, BORROWED, { format: 1, stages: isBorrowed ? [...others, stageId].sort() : others });
}

function change(workspace: Workspace, stage: Stage, action: 'borrow' | 'return'): boolean {
  const isWanted = action === 'borrow';
  if (readBorrowed(workspace).includes(stage.id) === isWanted) return false;
  writeHistory(workspace, [...readHistory(workspace), { action, stage: stage.id }]);
  writeBorrowed(workspace, stage.id, isWanted);
  return true;
}

/** Lets the reference stand in for a stage. Returns false if it already does. */
export function borrow(workspace: Workspace, stage: Stage): boolean {
  requireReference(workspace, stage, 'borrowed');
  return change(workspace, stage, 'borrow');
}

/** Goes back to the student's own file. Returns false if the stage was not borrowed. */
export function giveBack(workspace: Workspace, stage: Stage): boolean {
  return change(workspace, stage, 'return');
}
