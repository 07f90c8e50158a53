import { diffRows } from '../views/diff-rows.ts';

export type DiffLine = { readonly in: 'yours' | 'reference' | 'both'; readonly text: string };

/** Every line of a stage's source and of its reference, in order. This reveals the solution, so ask a student first. */
export function sourceDiff(source: string, solution: string): DiffLine[] {
  const sources = [source, solution].map((text) => `${text.trimEnd()}\n`);
  const [yours, reference] = sources.map((text) => text.split('\n'));
  const lines: DiffLine[] = [];
  // Of lines that differ, yours come first, and the reference's wait here.
  const waiting: DiffLine[] = [];
  for (const { left, right, same } of diffRows(sources[0], sources[1])) {
    if (same) {
      lines.push(...waiting.splice(0), { in: 'both', text: reference[right! - 1] });
    } else {
      if (left !== undefined) lines.push({ in: 'yours', text: yours[left - 1] });
      if (right !== undefined) waiting.push({ in: 'reference', text: reference[right - 1] });
    }
  }
  return [...lines, ...waiting];
}
