import { existsSync, type FSWatcher, watch } from 'node:fs';
import type { Files } from '../assembly/program.ts';
import { readSources, readText } from './files.ts';
import { borrowedPath, type Kit } from './stages.ts';

/** One save is several events, a few milliseconds apart. */
const SETTLE_MS = 10;
/** An editor that saves by emptying or renaming the file has put it back within this time. */
const SAVE_MS = 120;
const POLL_MS = 80;
/** Shared and network folders can stay silent without any error, so events are never trusted alone. */
const BACKUP_POLL_MS = 300;

export type WatchOptions = { readonly poll?: boolean };

type Snapshot = { readonly text: string; readonly files: Files };

function look(kit: Kit): Snapshot {
  try {
    const files = readSources(kit.work);
    const borrowed = existsSync(borrowedPath(kit)) && readText(borrowedPath(kit));
    return { text: JSON.stringify([files, borrowed]), files };
  } catch (error) {
    // A file went away while it was read, or is damaged. If that lasts, the listener's own read reports it.
    return { text: String(error), files: {} };
  }
}

function looksHalfSaved(before: Snapshot, now: Snapshot): boolean {
  return Object.keys(before.files).some((path) => before.files[path] !== '' && !now.files[path]);
}

/**
 * Calls `onChange` when the student's sources or borrowed stages change, and returns the function that stops it.
 * An event only makes it read the files, so it does not matter how an editor saves.
 */
export function watchWork(kit: Kit, onChange: () => void, { poll = false }: WatchOptions = {}): () => void {
  let seen = look(kit);
  let waitingSince: number | undefined;
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;

  function lookIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(lookNow, ms);
  }

  function lookNow(): void {
    const now = look(kit);
    if (looksHalfSaved(seen, now)) {
      waitingSince ??= performance.now();
      if (performance.now() - waitingSince < SAVE_MS) return lookIn(SETTLE_MS);
    }
    waitingSince = undefined;
    lookIn(watcher ? BACKUP_POLL_MS : POLL_MS);
    if (now.text === seen.text) return;
    seen = now;
    onChange();
  }

  function stopEvents(): void {
    watcher?.close();
    watcher = undefined;
  }

  try {
    // Watching the folder, and not its files, survives a save that swaps in a new file.
    if (!poll) watcher = watch(kit.work, () => lookIn(SETTLE_MS)).on('error', stopEvents);
  } catch {
    // The folder is not there yet, or the system has no watches left. Polling covers both.
  }
  lookIn(POLL_MS);

  return () => {
    stopEvents();
    clearTimeout(timer);
  };
}
