import type { StageReport } from '../core/progress/progress.ts';
import { someOf, stageName, stageTitle } from '../core/words.ts';

function named(ids: readonly string[]): string {
  const numbers = ids.map((id) => id.split('-')[0]);
  return `${numbers.length === 1 ? 'stage' : 'stages'} ${someOf(numbers, Infinity)}`;
}

/** The sentence that names an earlier stage at fault, if one is. */
export function blameText({ number, tasks, blockedBy, suspects }: StageReport): string | null {
  if (suspects.length > 0) {
    const clause = suspects.length === 1 ? 'does not pass its' : 'do not pass their';
    return `${stageTitle(number)} uses ${named(suspects)}, which ${clause} own checks. The fault may be there.`;
  }
  if (blockedBy.length === 0) return null;
  const condition = `once ${named(blockedBy)} ${blockedBy.length === 1 ? 'is' : 'are'} right`;
  return tasks.every(({ state }) => state === 'passed')
    ? `${stageTitle(number)} passes ${condition}.`
    : `Part of ${stageName(number)} works only ${condition}.`;
}
