import type { Failure } from '../checks/failure.ts';
import type { StageInfo } from '../checks/verdict.ts';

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

export type Status = 'graded' | 'missing' | 'unreadable' | 'grader-error';

/** A change that the policy made to a score: a late penalty or an override. */
export type Adjustment = {
  readonly kind: 'late' | 'override';
  readonly points: number;
  readonly reason: string;
};

export type StudentResult = {
  readonly id: string;
  readonly name?: string;
  readonly status: Status;
  /** After weights and adjustments. A number only when the status is `graded`. */
  readonly score: number | null;
  readonly max: number;
  /** Empty unless the status is `graded`. */
  readonly stages: readonly StageResult[];
  readonly adjustments?: readonly Adjustment[];
  /** What a reader should know: why nothing was graded, a misnamed file, lateness. */
  readonly notes: readonly string[];
};

/** `results.json`. Whatever varies between runs stays outside `students`. */
export type Results = {
  readonly format: 1;
  readonly gradedAt: string;
  /** The stages that were graded. */
  readonly stages: readonly StageInfo[];
  /** Files in the download that belong to no student. */
  readonly unmatched: readonly string[];
  readonly students: readonly StudentResult[];
};
