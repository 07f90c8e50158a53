import type { StageInfo } from '../../checks/verdict.ts';
import type { Status, StudentResult } from '../../gradebook/results.ts';
import { printableLine } from '../../support/terminal.ts';

export const STATUS_WORDS: Record<Status, string> = {
  graded: 'Graded',
  missing: 'Missing',
  unreadable: 'Unreadable',
  'grader-error': 'Grader error',
};

/** Points come in whole hundredths, and sums of them pick up rounding errors. */
export function points(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** A whole percentage that says 100% or 0% only when that is exact. */
export function percent(part: number, whole: number): string {
  if (whole <= 0) return '–';
  const rounded = Math.round((100 * part) / whole);
  return `${part > 0 && part < whole ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Names the class that colours a score. */
export function standing(score: number, max: number): 'full' | 'some' | 'none' {
  if (score > max - 0.005) return 'full';
  return score > 0 ? 'some' : 'none';
}

export function stageNumber(id: string): string {
  return id.split('-')[0];
}

export function stageName({ id, title }: Pick<StageInfo, 'id' | 'title'>): string {
  return `${stageNumber(id)} ${title}`;
}

export function studentName({ id, name }: Pick<StudentResult, 'id' | 'name'>): string {
  return printableLine(name || id);
}

/** Orders 8.2 before 8.10. */
export function compareRules(a: string, b: string): number {
  const [first, second] = [a, b].map((rule) => rule.split('.').map(Number));
  return first[0] - second[0] || first[1] - second[1];
}
