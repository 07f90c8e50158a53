import type { StageInfo } from '../../core/checks/verdict.ts';
import type { StageResult } from '../../core/score.ts';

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
  /** Before weights. Empty unless code was graded: an override can grade a student who handed in nothing. */
  readonly stages: readonly StageResult[];
  readonly adjustments?: readonly Adjustment[];
  /** What a reader should know: why nothing was graded, a misnamed file, lateness. */
  readonly notes: readonly string[];
};

/** A student's points, without the checks behind them. */
export type Grade = Pick<StudentResult, 'id' | 'status' | 'score' | 'max' | 'adjustments'> & {
  readonly stages: readonly Pick<StageResult, 'id' | 'score' | 'max'>[];
};

/** The last good grade of a student whom the grader has failed since. */
export type KeptGrade = Grade & { readonly gradedAt: string };

/** A score that differs from the last run's. A status stands in where there was no score. */
export type ScoreChange = {
  readonly id: string;
  readonly from: number | Status | 'absent';
  readonly to: number | Status | 'absent';
  /** The stages whose points differ. */
  readonly stages: readonly string[];
};

/** What became of the instructor's gradebook export. */
export type RosterReport = {
  /** The name of the filled copy, beside `results.json`. */
  readonly file: string;
  readonly column: string;
  readonly filled: number;
  /** Students with a submission and no row. */
  readonly unlisted: readonly string[];
  /** Students who could not be tied to one row, and why. */
  readonly ambiguous: readonly { readonly id: string; readonly why: string }[];
  /** Students whose cell was not filled because of what it holds, such as `EX`. */
  readonly untouched: readonly { readonly id: string; readonly holds: string }[];
};

/** `results.json`. Whatever varies between runs stays outside `students`. */
export type Results = {
  readonly format: 1;
  readonly gradedAt: string;
  /** The stages that were graded. */
  readonly stages: readonly StageInfo[];
  /** Files in the download that belong to no student. */
  readonly unmatched: readonly string[];
  /** What each stage's points are multiplied by, where the policy says so. */
  readonly weights?: Readonly<Record<string, number>>;
  /** How many pairs of student and stage were run, and how many came from the cache. */
  readonly work?: { readonly ran: number; readonly reused: number };
  readonly kept?: readonly KeptGrade[];
  readonly moved?: readonly ScoreChange[];
  /** Students who were late, or whom the platform marks as late. `days` is null if there is no time to go by. */
  readonly late?: readonly { readonly id: string; readonly days: number | null }[];
  readonly roster?: RosterReport;
  /** What the instructor should know about the run as a whole. */
  readonly warnings?: readonly string[];
  readonly students: readonly StudentResult[];
};
