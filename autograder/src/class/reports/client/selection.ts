import type { Members, StudentRow } from '../class-data.ts';
import { wholePercent } from '../words.ts';

/** Some of the class, picked in a chart or a list. */
export type Cohort = {
  readonly label: string;
  readonly members: Members;
  /** The stage that they were picked for, at which each of them opens. */
  readonly stage?: string;
};

export type ShowCohort = (cohort: Cohort) => void;

/** A column of the table: the name, the total, or a stage by its place. */
export type SortOrder = { readonly column: 'name' | 'score' | number; readonly descending: boolean };

const collator = new Intl.Collator(undefined, { numeric: true });

/** Lets "jose" find José. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function comparer({ column, descending }: SortOrder): (a: StudentRow, b: StudentRow) => number {
  const sign = descending ? -1 : 1;
  if (column === 'name') return (a, b) => sign * collator.compare(a.name || a.id, b.name || b.id);
  const scoreOf = (row: StudentRow): number | null =>
    column === 'score' ? row.score : (row.stageScores[column] ?? null);
  return (a, b) => {
    const [first, second] = [scoreOf(a), scoreOf(b)];
    // No score is not a low score, so it comes last in both directions.
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    return sign * (first - second);
  };
}

/** The rows that the table lists, in order. */
export function selectRows(
  rows: readonly StudentRow[],
  cohort: Cohort | undefined,
  search: string,
  order: SortOrder,
): StudentRow[] {
  const words = folded(search).match(/\S+/g) ?? [];
  const matches = ({ id, name = '' }: StudentRow): boolean =>
    words.every((word) => folded(`${name} ${id}`).includes(word));
  return (cohort?.members.map((member) => rows[member]) ?? rows).filter(matches).sort(comparer(order));
}

export function membersWhere(rows: readonly StudentRow[], test: (row: StudentRow) => boolean): Members {
  return rows.flatMap((row, member) => (test(row) ? [member] : []));
}

/** The students in each tenth of the marks. Full marks, and any above them, count in the last. */
export function scoreBands(rows: readonly StudentRow[]): Members[] {
  const bandOf = (score: number, max: number): number =>
    max > 0 ? Math.min(9, Math.floor(wholePercent(score, max) / 10)) : 9;
  return Array.from({ length: 10 }, (_, band) =>
    membersWhere(rows, ({ score, max }) => score !== null && bandOf(score, max) === band),
  );
}
