import type { Failure } from '../../core/checks/failure.ts';
import type { Results } from '../gradebook/results.ts';
import type { Feedback } from './feedback.ts';

/** Where a packed value is: the number of its block, and its place in that block. */
export type Ref = readonly [block: number, index: number];

/** Students, by their places in `ClassData.rows`. */
export type Members = number[];

/** What the table shows of a student. */
export type StudentRow = Omit<Feedback, 'stages'> & {
  /** In the order of `ClassData.stages`. Empty without a grade. */
  readonly stageScores: readonly number[];
  readonly detail: Ref;
};

/** The rest of a student, unpacked when the instructor opens them. */
export type Detail = {
  readonly page: string;
  /** Each is a `StageFeedback`. */
  readonly stages: readonly Ref[];
  readonly files: readonly (readonly [path: string, source: Ref])[];
};

export type RuleRate = {
  readonly stage: string;
  readonly rule: string;
  /** The students who fail at least one of its checks. */
  readonly members: Members;
  /** Those of them who wrote the code that fails. */
  readonly attempted: Members;
};

/** Students with one thing in common: a known mistake, or the same failures. */
export type Group = Pick<Failure, 'summary' | 'cause'> & {
  readonly stage: string;
  /** The functions and rules that its first member fails in this way. */
  readonly functions: readonly string[];
  readonly rules: readonly string[];
  /** A `Failure` of its first member. */
  readonly sample: Ref;
  readonly members: Members;
};

/** What the instructor's page unpacks as it opens. */
export type ClassData = Pick<
  Results,
  'gradedAt' | 'stages' | 'unmatched' | 'warnings' | 'roster' | 'moved' | 'late'
> & {
  readonly rows: readonly StudentRow[];
  readonly rules: readonly RuleRate[];
  /** Commonest first. */
  readonly mistakes: readonly Group[];
  /** Commonest first, but those that no known mistake explains come before the rest, which `mistakes` covers. */
  readonly groups: readonly Group[];
  /** The source of each stage's reference, by the stage's id. */
  readonly references: Readonly<Record<string, Ref>>;
};
