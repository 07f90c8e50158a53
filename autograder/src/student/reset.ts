import { constants, copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Stage } from '@tilework/engine/assembly/stage';
import { InputError, readText } from '@tilework/engine/kit/files';
import { findStage, type Kit, starterPath } from '@tilework/engine/kit/stages';
import { removeFile, writeAtomically } from '../support/write.ts';
import { writeBorrowed } from './borrow.ts';
import { type Change, readHistory, writeHistory } from './history.ts';
import { statePath } from './state.ts';
import { fileOf, readWork, shownPath } from './work.ts';

/** What a reset or an undo did. Paths are from the kit's root. */
export type Done = {
  readonly action: Change['action'];
  readonly stage: string;
  /** The file that was written, if one was. */
  readonly file?: string;
  /** Copies of what was written over. */
  readonly kept: readonly string[];
};

function keptPath(kit: Kit, copy = ''): string {
  return statePath(kit, 'kept', copy);
}

/** Copies a work file, byte for byte, to a name such as `grid.3.ts`. No command removes these copies. */
function keepCopy(kit: Kit, file: string): string {
  const { name, ext } = parse(file);
  let number = 1;
  while (existsSync(keptPath(kit, `${name}.${number}${ext}`))) number++;
  const copy = `${name}.${number}${ext}`;
  mkdirSync(keptPath(kit), { recursive: true });
  copyFileSync(join(kit.work, file), keptPath(kit, copy), constants.COPYFILE_EXCL);
  return copy;
}

/** Replaces `old` with `file`. They differ when the student saved the stage under another name. */
function replace(kit: Kit, old: string, file: string, content: Uint8Array): void {
  if (old !== file) removeFile(join(kit.work, old));
  writeAtomically(join(kit.work, file), content);
}

/** Puts the starter back, and keeps a copy of the student's file. Returns null if it is the starter already. */
export function reset(kit: Kit, stage: Stage): Done | null {
  const history = readHistory(kit);
  const work = readWork(kit);
  const file = fileOf(stage, work);
  if (file === undefined) {
    throw new InputError(
      `Stage ${stage.number} has no file to reset. To start it, type: npx tilework next ${stage.number}`,
    );
  }
  if (work.files[file] === readText(starterPath(stage))) return null;

  // The copy and the record come first, so that an interrupted reset loses nothing.
  const copy = keepCopy(kit, file);
  writeHistory(kit, [...history, { action: 'reset', stage: stage.id, file, copy }]);
  replace(kit, file, stage.file, readFileSync(starterPath(stage)));
  const kept = [shownPath(kit, keptPath(kit, copy))];
  return { action: 'reset', stage: stage.id, file: shownPath(kit, kit.work, stage.file), kept };
}

function undoReset(kit: Kit, { stage: id, file, copy }: Change & { action: 'reset' }): Done {
  const stage = findStage(kit, id);
  const content = readFileSync(keptPath(kit, copy));
  const starter = readText(starterPath(stage));
  const kept = [...new Set([stage.file, file])]
    .filter((each) => existsSync(join(kit.work, each)) && readText(join(kit.work, each)) !== starter)
    .map((edited) => shownPath(kit, keptPath(kit, keepCopy(kit, edited))));
  replace(kit, stage.file, file, content);
  return { action: 'reset', stage: id, file: shownPath(kit, kit.work, file), kept };
}

/** Takes back the latest reset, borrow or return. Returns null if there is none. */
export function undo(kit: Kit): Done | null {
  const history = readHistory(kit);
  const last = history.at(-1);
  if (last === undefined) return null;
  const forget = (): void => writeHistory(kit, history.slice(0, -1));

  if (last.action !== 'reset') {
    writeBorrowed(kit, last.stage, last.action === 'return');
    forget();
    return { ...last, kept: [] };
  }
  if (!existsSync(keptPath(kit, last.copy))) {
    // Left in the history, it would bar the way to every earlier change.
    forget();
    throw new InputError(
      `The reset of ${last.stage} cannot be undone: its copy, ${shownPath(kit, keptPath(kit, last.copy))}, ` +
        'is gone. Your files are unchanged. To undo the change before it, type: npx tilework undo',
    );
  }
  const done = undoReset(kit, last);
  forget();
  return done;
}
