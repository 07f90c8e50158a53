import { allStages, findStage, stageAmong } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import { stageTitle } from '../words.ts';
import { writeBorrowed } from './borrow.ts';
import { type Change, readHistory, writeHistory } from './history.ts';
import { keepCopy, keptPath } from './kept.ts';
import { fileOf, readWork } from './work.ts';
import type { Workspace } from './workspace.ts';

/** What a reset or an undo did. Paths are from the kit's root. */
export type Done = {
  readonly action: Change['action'];
  readonly stage: string;
  /** The file that was written, if one was. */
  readonly file?: string;
  /** Copies of what was written over. */
  readonly kept: readonly string[];
};

function shownCopy({ state }: Workspace, copy: string): string {
  return state.shown(keptPath(copy));
}

/** Replaces `old` with `file`. They differ when the student saved the stage under another name. */
function replace({ work }: Workspace, old: string, file: string, content: string | Uint8Array): void {
  if (old !== file) work.remove(old);
  work.write(file, content);
}

/** Puts the starter back, and keeps a copy of the student's file. Returns null if it is the starter already. */
export function reset(workspace: Workspace, stage: Stage): Done | null {
  const history = readHistory(workspace);
  const work = readWork(workspace);
  const file = fileOf(stage, work);
  if (file === undefined) {
    throw new InputError(
      `${stageTitle(stage.id)} has no file to reset. To start it, type: npx tilework next ${stage.number}`,
    );
  }
  if (work.files[file] === workspace.starterOf(stage)) return null;

  // The copy and the record come first, so that an interrupted reset loses nothing.
  const copy = keepCopy(workspace, file, 'you reset the stage');
  writeHistory(workspace, [...history, { action: 'reset', stage: stage.id, file, copy }]);
  replace(workspace, file, stage.file, workspace.starterOf(stage));
  const kept = [shownCopy(workspace, copy)];
  return { action: 'reset', stage: stage.id, file: workspace.work.shown(stage.file), kept };
}

function undoReset(workspace: Workspace, { stage: id, file, copy }: Change & { action: 'reset' }): Done {
  const stage = findStage(workspace, id);
  const content = workspace.state.stored(keptPath(copy));
  const starter = workspace.starterOf(stage);
  const kept = [...new Set([stage.file, file])]
    .filter((each) => (workspace.work.read(each) ?? starter) !== starter)
    .map((edited) => shownCopy(workspace, keepCopy(workspace, edited, 'you undid a reset')));
  replace(workspace, stage.file, file, content);
  return { action: 'reset', stage: id, file: workspace.work.shown(file), kept };
}

/** Takes back the latest reset, borrow or return. Returns null if there is none. */
export function undo(workspace: Workspace): Done | null {
  const history = readHistory(workspace);
  const last = history.at(-1);
  if (last === undefined) return null;
  const forget = (): void => writeHistory(workspace, history.slice(0, -1));

  if (last.action !== 'reset') {
    writeBorrowed(workspace, last.stage, last.action === 'return');
    forget();
    return { ...last, kept: [] };
  }
  if (workspace.state.read(keptPath(last.copy)) === undefined) {
    // Left in the history, it would bar the way to every earlier change.
    forget();
    throw new InputError(
      `The reset of ${last.stage} cannot be undone: its copy, ${shownCopy(workspace, last.copy)}, ` +
        'is gone. Your files are unchanged. To undo the change before it, type: npx tilework undo',
    );
  }
  if (stageAmong(allStages(workspace), last.stage) === undefined) {
    forget();
    throw new InputError(
      `The reset of ${last.stage} cannot be undone: the course no longer has that stage. Your earlier file is ` +
        `${shownCopy(workspace, last.copy)}. To undo the change before it, type: npx tilework undo`,
    );
  }
  const done = undoReset(workspace, last);
  forget();
  return done;
}
