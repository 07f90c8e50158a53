import * as z from 'zod/mini';
import { readState, type StateFile, writeState } from './state.ts';
import type { Workspace } from './workspace.ts';

// `undo` writes to these paths, so a damaged one must not lead out of its folder.
const innerPath = z
  .string()
  .check(z.refine((path) => !/^$|^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(path), 'must stay inside its folder'));

const changeSchema = z.discriminatedUnion(
  'action',
  [
    z.object({ action: z.enum(['borrow', 'return']), stage: z.string() }),
    /** `file` is in `engine/work`, and `copy` in `.tilework/kept`. */
    z.object({ action: z.literal('reset'), stage: z.string(), file: innerPath, copy: innerPath }),
  ],
  'must be borrow, return or reset',
);

/** Something that `undo` can take back. */
export type Change = z.infer<typeof changeSchema>;

const HISTORY: StateFile<{ format: 1; changes: Change[] }> = {
  name: 'history.json',
  schema: z.object({ format: z.literal(1, 'must be 1'), changes: z.array(changeSchema) }),
  empty: { format: 1, changes: [] },
  ifDeleted: 'leaves nothing to undo. Your work stays, and so do the copies in .tilework/kept',
};

/** The changes that have not been undone, oldest first. */
export function readHistory(workspace: Workspace): Change[] {
  return readState(workspace, HISTORY).changes;
}

export function writeHistory(workspace: Workspace, changes: Change[]): void {
  writeState(workspace, HISTORY, { format: 1, changes });
}
