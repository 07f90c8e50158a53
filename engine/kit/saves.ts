import type { FSWatcher } from 'vite';
import { namedAssembly } from './assemble.ts';
import type { Kit } from './stages.ts';

const POLL_MS = 400;
/** An editor may empty a file and then fill it. This waits for the second step. */
const SETTLE_MS = 25;

function snapshot(kit: Kit): string {
  try {
    return JSON.stringify(namedAssembly(kit, 'yours'));
  } catch (error) {
    // Becoming unreadable is a change too. The page shows the error when it asks for the engine.
    return String(error);
  }
}

/**
 * Calls `onSave` when the student's files or borrowed stages change, and returns the function that stops it.
 * File events make it quick. It polls as well, because shared and network folders send no events.
 */
export function watchSaves(kit: Kit, watcher: FSWatcher, onSave: () => void): () => void {
  let known = snapshot(kit);
  let settling: NodeJS.Timeout | undefined;

  function look(): void {
    const current = snapshot(kit);
    if (current === known) return;
    known = current;
    onSave();
  }

  function lookSoon(): void {
    clearTimeout(settling);
    settling = setTimeout(look, SETTLE_MS);
  }

  const polling = setInterval(lookSoon, POLL_MS).unref();
  watcher.add(kit.work).on('all', lookSoon);
  return () => {
    watcher.off('all', lookSoon);
    clearInterval(polling);
    clearTimeout(settling);
  };
}
