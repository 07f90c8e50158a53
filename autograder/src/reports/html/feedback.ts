import type { Files } from '@tilework/engine/kit/assembly/files';
import { type Failure, withoutInputs } from '../../checks/failure.ts';
import type { StageInfo } from '../../checks/verdict.ts';
import type { CheckResult, StageResult, StudentResult } from '../../gradebook/results.ts';

export type RulePoints = { rule: string; score: number; max: number };

/** One failure, with every check that failed in just that way. */
export type Problem = {
  readonly failure: Failure;
  readonly sourceLine?: string;
  readonly checks: { readonly title: string; readonly hidden: boolean }[];
  lost: number;
};

export type StageFeedback = Omit<StageResult, 'checks'> & {
  readonly rules: readonly RulePoints[];
  readonly problems: readonly Problem[];
  /** The functions that are not written. They need no failure each. */
  readonly unwritten: readonly string[];
};

/** All that a page says about one student. Pages are drawn from this alone, so what it omits cannot leak. */
export type Feedback = Omit<StudentResult, 'stages'> & { readonly stages: readonly StageFeedback[] };

const LONGEST_SOURCE_LINE = 200;

export function isUnwritten({ kind }: Failure): boolean {
  return kind === 'todo';
}

export function pointsByRule(checks: readonly CheckResult[]): RulePoints[] {
  const rules = new Map<string, RulePoints>();
  for (const { rule, score, max } of checks) {
    const points = rules.get(rule) ?? { rule, score: 0, max: 0 };
    points.score += score;
    points.max += max;
    rules.set(rule, points);
  }
  return [...rules.values()];
}

function lineAt(files: Files, { place }: Failure): string | undefined {
  if (place === undefined || !Object.hasOwn(files, place.file)) return undefined;
  return files[place.file].split('\n', place.line)[place.line - 1]?.trim().slice(0, LONGEST_SOURCE_LINE);
}

function stageFeedback(
  result: StageResult,
  info: StageInfo,
  files: Files,
  showHidden: boolean,
): StageFeedback {
  const problems = new Map<string, Problem>();
  const unwritten = new Set<string>();
  for (const { id, hidden, score, max, failure: whole } of result.checks) {
    if (whole === undefined) continue;
    if (isUnwritten(whole)) {
      unwritten.add(whole.function);
      continue;
    }
    const failure = hidden && !showHidden ? withoutInputs(whole) : whole;
    const key = JSON.stringify(failure);
    const problem = problems.get(key) ?? { failure, sourceLine: lineAt(files, failure), checks: [], lost: 0 };
    problem.checks.push({ title: info.checks.find((check) => check.id === id)?.title ?? id, hidden });
    problem.lost += max - score;
    problems.set(key, problem);
  }
  const { id, score, max, blockedBy } = result;
  const rules = pointsByRule(result.checks);
  return { id, score, max, blockedBy, rules, problems: [...problems.values()], unwritten: [...unwritten] };
}

export function feedbackFor(
  student: StudentResult,
  stages: readonly StageInfo[],
  files: Files,
  showHidden: boolean,
): Feedback {
  const { id, name, status, score, max, adjustments } = student;
  // The grader's own error may quote a hidden input.
  const notes = status === 'grader-error' && !showHidden ? [] : student.notes;
  const described = student.stages.flatMap((result) => {
    const info = stages.find((stage) => stage.id === result.id);
    return info === undefined ? [] : [stageFeedback(result, info, files, showHidden)];
  });
  return { id, name, status, score, max, adjustments, notes, stages: described };
}
