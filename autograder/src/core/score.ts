import type { Failure } from './checks/failure.ts';
import type { StageInfo, StageVerdict } from './checks/verdict.ts';

export type CheckResult = {
  readonly id: string;
  readonly rule: string;
  readonly hidden: boolean;
  readonly passed: boolean;
  readonly score: number;
  readonly max: number;
  readonly failure?: Failure;
};

export type StageResult = {
  readonly id: string;
  readonly score: number;
  readonly max: number;
  readonly checks: readonly CheckResult[];
  /** Earlier stages whose faults show in this one. They cost no points here. */
  readonly blockedBy?: readonly string[];
};

/** Points are kept to hundredths, so that 0.1 + 0.2 is 0.3 in every file. */
export function roundPoints(points: number): number {
  // 1.005 * 100 is 100.49999999999999, so the dust goes before the rounding. Adding 0 turns -0 into 0.
  return Math.round(Number((points * 100).toPrecision(13))) / 100 + 0;
}

export function sumPoints(points: readonly number[]): number {
  return roundPoints(points.reduce((sum, value) => sum + value, 0));
}

/** The same share of another maximum. Nothing out of nothing is 0. */
export function scalePoints(score: number, max: number, newMax: number): number {
  return max === 0 ? 0 : roundPoints((score / max) * newMax);
}

/** Turns a verdict into points. The maximum is that of the checks in `stage`, which may be the visible ones only. */
export function scoreStage(stage: StageInfo, { failures, blockedBy }: StageVerdict): StageResult {
  const checks = stage.checks.map(({ id, rule, hidden, max }): CheckResult => {
    if (!Object.hasOwn(failures, id)) return { id, rule, hidden, passed: true, score: max, max };
    return { id, rule, hidden, passed: false, score: 0, max, failure: failures[id] };
  });
  return {
    id: stage.id,
    score: sumPoints(checks.map((check) => check.score)),
    max: sumPoints(checks.map((check) => check.max)),
    checks,
    ...(blockedBy.length > 0 && { blockedBy }),
  };
}
