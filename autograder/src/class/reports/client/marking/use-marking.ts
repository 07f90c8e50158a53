// The report makes no requests. So a marker's drafts live in the browser, and leave it as a file.
import { useEffect, useState } from 'preact/hooks';
import { groupBy } from '../../../../core/groups.ts';
import { sumPoints } from '../../../../core/score.ts';
import { download } from '../../../../views/download.ts';
import type { MarksFile } from '../../../marks/files.ts';
import {
  agreedScores,
  currentSheets,
  editsAfter,
  type Marks,
  type MarkSheet,
  mergeMarks,
  scoresFor,
} from '../../../marks/marks.ts';
import type { ClassData, StudentRow } from '../../class-data.ts';

type Draft = { readonly sheet: MarkSheet; readonly isSaved: boolean };

export type Marking = {
  readonly marker: string;
  readonly setMarker: (name: string) => void;
  readonly marksOf: (row: StudentRow) => Marks;
  readonly edit: (row: StudentRow, change: (marks: Marks) => Partial<Marks>) => void;
  /** There is none until every criterion has one score. */
  readonly totalOf: (row: StudentRow) => number | undefined;
  readonly hasConflict: (row: StudentRow) => boolean;
  /** Whether the work is not the one that was marked. */
  readonly hasChanged: (row: StudentRow) => boolean;
  /** How many students' drafts are in no file yet. */
  readonly unsaved: number;
  readonly canSave: boolean;
  /** False once the browser has refused to keep something. */
  readonly isKept: boolean;
  readonly save: () => void;
};

const MARKER_KEY = 'tilework marker';
/** Names this visit to the page. */
const SITTING = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The rows with work, and of a group only one: `current` if it is a member. */
export function onePerWork(rows: readonly StudentRow[], current?: StudentRow): StudentRow[] {
  return groupBy(
    rows.filter(({ work }) => work),
    ({ work }) => work!.owner,
  ).map((members) => members.find((member) => member === current) ?? members[0]);
}

/** All that the browser has kept for pages on this disk. It may be set to keep nothing. */
function readStorage(): Map<string, string> {
  try {
    return new Map(Object.entries(localStorage as Record<string, string>));
  } catch {
    return new Map();
  }
}

export function useMarking({ rows, rubric = [], scope, draftsKey }: ClassData): Marking {
  const [stored] = useState(readStorage);
  const [, setChanges] = useState(0);
  const [isKept, setKept] = useState(true);
  const redraw = (): void => setChanges((count) => count + 1);
  function store(key: string, value: string): void {
    stored.set(key, value);
    redraw();
    try {
      localStorage.setItem(key, value);
    } catch {
      setKept(false);
    }
  }
  // The same report may be open in a second tab.
  useEffect(
    () =>
      addEventListener('storage', ({ key, newValue }) => {
        if (key !== null && newValue !== null) stored.set(key, newValue);
        redraw();
      }),
    [],
  );

  const keyOf = (owner: string): string => `tilework ${draftsKey} ${owner}`;
  const draftOf = (owner: string): Draft | null =>
    JSON.parse(stored.get(keyOf(owner)) ?? 'null') as Draft | null;
  function sheetsOf({ work }: StudentRow): readonly MarkSheet[] {
    if (work === undefined) return [];
    const draft = draftOf(work.owner);
    return draft ? [...work.sheets, draft.sheet] : work.sheets;
  }
  const marksOf = (row: StudentRow): Marks => mergeMarks(sheetsOf(row));
  const drafts = rows.flatMap(({ id }) => draftOf(id) ?? []);
  const unsaved = drafts.filter(({ isSaved }) => !isSaved).length;
  const marker = stored.get(MARKER_KEY) ?? '';
  useEffect(() => {
    window.onbeforeunload = !isKept && unsaved > 0 ? (event) => event.preventDefault() : null;
  }, [isKept, unsaved]);

  return {
    marker,
    setMarker: (name) => store(MARKER_KEY, name.trim()),
    marksOf,
    edit(row, change) {
      const { owner, hash } = row.work!;
      const marks = marksOf(row);
      const edits = editsAfter(sheetsOf(row), `${SITTING}-${rows.findIndex(({ id }) => id === owner)}`);
      const sheet = { student: owner, work: hash, edits, ...marks, ...change(marks) };
      store(keyOf(owner), JSON.stringify({ sheet, isSaved: false }));
    },
    totalOf(row) {
      const scores = agreedScores(marksOf(row), rubric);
      return scores.size === rubric.length ? sumPoints([...scores.values()]) : undefined;
    },
    hasConflict: (row) => rubric.some((criterion) => scoresFor(marksOf(row), criterion).length > 1),
    hasChanged: (row) => currentSheets(sheetsOf(row)).some(({ work }) => work !== row.work?.hash),
    unsaved,
    canSave: drafts.length > 0,
    isKept,
    save() {
      const name = ['marks', scope.assignment, marker.replace(/[^\p{L}\p{N}]+/gu, '-')]
        .filter(Boolean)
        .join('-');
      const file: MarksFile = { format: 1, for: scope, sheets: drafts.map(({ sheet }) => sheet) };
      download(`${name}.json`, new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }));
      for (const { sheet } of drafts) store(keyOf(sheet.student), JSON.stringify({ sheet, isSaved: true }));
    },
  };
}
