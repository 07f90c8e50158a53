import { diffArrays } from 'diff';

/** One row of a side-by-side diff: a line number (from 1) for each side that has a line there. */
export type DiffRow = { readonly left?: number; readonly right?: number; readonly same: boolean };

/** Past this many changed lines, lining two files up is slow and tells a reader nothing. */
const MOST_EDITS = 1000;

/** Lines two files up. Indentation is no difference, and changed lines stand beside each other. */
export function diffRows(leftSource: string, rightSource: string): DiffRow[] {
  const [left, right] = [leftSource, rightSource].map((source) => linesOf(source).map((line) => line.trim()));
  const rows: DiffRow[] = [];
  const placed = { left: 0, right: 0 };
  const placeUpTo = (leftEnd: number, rightEnd: number, same: boolean): void => {
    while (placed.left < leftEnd || placed.right < rightEnd) {
      rows.push({
        left: placed.left < leftEnd ? ++placed.left : undefined,
        right: placed.right < rightEnd ? ++placed.right : undefined,
        same,
      });
    }
  };

  let [leftEnd, rightEnd] = [0, 0];
  for (const { added, removed, count } of diffArrays(left, right, { maxEditLength: MOST_EDITS }) ?? []) {
    const same = !added && !removed;
    if (same) placeUpTo(leftEnd, rightEnd, false);
    if (!added) leftEnd += count;
    if (!removed) rightEnd += count;
    if (same) placeUpTo(leftEnd, rightEnd, true);
  }
  placeUpTo(left.length, right.length, false);
  return rows;
}

/** A file's lines. The break at the end of the last line starts no new one. */
export function linesOf(source: string): string[] {
  return source === '' ? [] : source.replace(/\r?\n$/, '').split(/\r?\n/);
}
