import type { StageInfo } from '../../core/checks/verdict.ts';
import type { StageResult } from '../../core/score.ts';
import type { Note } from '../../submission/note.ts';
import type { WithheldKind } from '../scores/withheld.ts';
import type { Criterion, PlacedComment, RubricScore } from '../marks/marks.ts';

/** Only `graded` has a score, and that score is final. `withheld` work was checked, and its score waits for something. */
export const STATUSES = ['graded', 'withheld', 'missing', 'unreadable', 'grader-error'] as const;
export type Status = (typeof STATUSES)[number];

export const ADJUSTMENTS = ['late', 'interview', 'override', 'missing'] as const;

/** What the policy did to a score: a late penalty, an interview's outcome, an override or a zero for missing work. */
export type Adjustment = {
  readonly kind: (typeof ADJUSTMENTS)[number];
  readonly points: number;
  readonly reason: string;
  /** For an override of one stage: the score that it was given, before its weight. */
  readonly stage?: { readonly id: string; readonly score: number };
};

export type StudentResult = {
  readonly id: string;
  readonly name?: string;
  readonly status: Status;
  /** Why the status is `withheld`. Anyone may read the reason. */
  readonly withheld?: { readonly kind: WithheldKind; readonly reason: string };
  /** When the work came in, in ISO 8601. Without an offset, it is in the course's time zone. */
  readonly submittedAt?: string;
  /** After weights and adjustments. A number only when the status is `graded`. */
  readonly score: number | null;
  readonly max: number;
  /** Before weights. Empty unless code was graded: an override can grade a student who handed in nothing. */
  readonly stages: readonly StageResult[];
  readonly adjustments?: readonly Adjustment[];
  /** A score is null until it is marked, and while markers disagree. */
  readonly rubric?: readonly { readonly name: string; readonly score: number | null; readonly max: number }[];
  readonly comments?: readonly PlacedComment[];
  /** What a reader should know: why nothing was graded, a misnamed file, lateness. results.json has their texts. */
  readonly notes: readonly Note[];
};

/** A student's points, without the checks behind them. */
export type Grade = Pick<
  StudentResult,
  'id' | 'status' | 'score' | 'max' | 'submittedAt' | 'adjustments' | 'rubric'
> & {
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
  /** How many of those had another grade in the export. */
  readonly replaced: number;
  /** The points that the scores were scaled to, if the export says. */
  readonly outOf?: number;
  /** Students whose row was found by their name alone, and its line. */
  readonly byName?: readonly { readonly id: string; readonly line: number }[];
  /** Students with a submission and no row. */
  readonly unlisted: readonly string[];
  /** Students who could not be tied to one row, and why. */
  readonly ambiguous: readonly { readonly id: string; readonly why: string }[];
  /** Students whose cell was not filled because of what it holds, such as `EX`. */
  readonly untouched: readonly { readonly id: string; readonly holds: string }[];
};

/** `days` is null if it is not known. `slipDays` of them cost nothing. */
export type Late = { readonly id: string; readonly days: number | null; readonly slipDays?: number };

/** How far the marking is. */
export type MarkingReport = {
  /** Students whose rubric is not complete. They get no grade in the gradebook, and no file in a feedback zip. */
  readonly left: readonly string[];
  readonly conflicts: readonly { readonly id: string; readonly scores: readonly RubricScore[] }[];
  /** Students whose work has changed since it was marked. Their marks wait for a marker to confirm them. */
  readonly changed: readonly string[];
};

/** `results.json`. Whatever varies between runs stays outside `students`. */
export type Results = {
  readonly format: 1;
  /** The course's name. */
  readonly course: string;
  readonly gradedAt: string;
  /** Tells whether a later run has the same seed. */
  readonly seedHash?: string;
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
  /** Students who were late, or whom the platform marks as late. */
  readonly late?: readonly Late[];
  readonly assignment?: string;
  readonly rubric?: readonly Criterion[];
  readonly marking?: MarkingReport;
  /** Checks that everyone passes. */
  readonly voided?: readonly { readonly stage: string; readonly check: string; readonly reason: string }[];
  /** Pairs of works that are alike, strongest first. A group goes by its first member's id. */
  readonly similar?: readonly { readonly ids: readonly [string, string]; readonly score: number }[];
  /** Students with stages that pass the visible checks, and fail nearly all hidden ones. */
  readonly fitted?: readonly { readonly id: string; readonly stages: readonly string[] }[];
  readonly roster?: RosterReport;
  /** What the instructor should know about the run as a whole. */
  readonly warnings?: readonly string[];
  readonly students: readonly StudentResult[];
};
