import { useState } from 'preact/hooks';
import type { Selection } from './selection.ts';

export type Select = (change: Partial<Selection>) => void;

/** The selection is kept in the browser's history, so Back and a reload return to it. */
export function useSelection(gradedAt: string): [Selection, Select] {
  const [selection, setSelection] = useState((): Selection => {
    const kept = history.state as { selection: Selection; gradedAt: string } | null;
    if (kept === null) return { search: '', order: { column: 'name', descending: false } };
    // A cohort names its students by their places, which a regrade may have moved.
    return kept.gradedAt === gradedAt ? kept.selection : { ...kept.selection, cohort: undefined };
  });
  const select: Select = (change) =>
    setSelection((before) => {
      const selection = { ...before, ...change };
      history.replaceState({ selection, gradedAt }, '');
      return selection;
    });
  return [selection, select];
}
