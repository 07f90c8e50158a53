import type { Shareable } from '@tilework/engine/play/share/shared';
import type { Failure } from '../../core/checks/failure.ts';
import type { Adjustment, Results } from '../results/results.ts';
import type { ClassMarks } from '../marks/marks.ts';
import type { Interviewee } from '../marks/outcomes.ts';
import type { Scope } from '../results/scope.ts';
import type { Feedback } from './feedback.ts';

/** Where a packed value is: the number of its block, and its place in that block. */
export type Ref = readonly [block: number, index: number];

/** Students, by their places in `ClassData.rows`. */
export type Members = number[];

/** What the table shows of a student. */
export type StudentRow = Omit<Feedback, 'stages'> & {
  readonly notes: readonly string[];
  readonly tags: readonly Adjustment['kind'][];
  /** The stages that an override has set. */
  readonly overridden: readonly string[];
  /** Their other ids, and their name as a plain keyboard types it. */
  readonly alsoKnownAs: string;
  readonly section?: string;
  /** The first of the students who share this work, which is marked once. There is none without code to mark. */
  readonly owner?: string;
  /** In the order of `ClassData.stages`, after any override. Empty without a grade. */
  readonly stageScores: readonly number[];
  readonly detail: Ref;
  /** If the student is to be interviewed. `questions` is a list of `Posed`. */
  readonly interview?: { readonly student: Interviewee; readonly questions: Ref };
};

/** The rest of a student, unpacked when someone opens them. */
export type Detail = {
  readonly page: string;
  /** Each is a `StageFeedback`. */
  readonly stages: readonly Ref[];
  readonly files: readonly (readonly [path: string, source: Ref, hash: string])[];
  readonly extras: readonly (readonly [path: string, source: Ref])[];
  /** A `PackedEngine`, if there is anything to play. */
  readonly engine?: Ref;
};

/** An `Engine` in parts that students can share: its modules, and all the rest. */
export type PackedEngine = {
  readonly outline: Ref;
  readonly modules: readonly (readonly [name: string, module: Ref])[];
};

/** A statement's hash, and its first and last line. */
export type Passage = readonly [hash: number, first: number, last: number];
/** `passages` is a list of `Passage`. */
export type PairFile = { readonly path: string; readonly source: Ref; readonly passages: Ref };
/** `files` is a list of two `PairFile` each. */
export type PairRow = NonNullable<Results['similar']>[number] & {
  readonly count: number;
  readonly files: Ref;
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
export type Pattern = Pick<Failure, 'summary' | 'cause'> & {
  readonly stage: string;
  /** The functions and rules that its first member fails in this way. */
  readonly functions: readonly string[];
  readonly rules: readonly string[];
  /** A `Failure` of its first member. */
  readonly sample: Ref;
  readonly members: Members;
};

/** What the class report unpacks as it opens. Every marker gets it, so it holds nothing that is the instructor's alone. */
export type ClassData = Pick<
  Results,
  'course' | 'gradedAt' | 'stages' | 'unmatched' | 'moved' | 'weights' | 'rubric' | 'fitted'
> & {
  readonly scope: Scope;
  readonly marks: ClassMarks;
  /** Names the course and the assignment among the drafts that a browser keeps. */
  readonly draftsKey: string;
  /** The round of the interviews, if there are any. */
  readonly round?: number;
  /** There is none unless the class was compared. */
  readonly pairs?: readonly PairRow[];
  readonly rows: readonly StudentRow[];
  readonly rules: readonly RuleRate[];
  /** Commonest first. */
  readonly mistakes: readonly Pattern[];
  /** Commonest first, but those that no known mistake explains come before the rest, which `mistakes` covers. */
  readonly groups: readonly Pattern[];
  readonly playables: readonly { readonly title: string; readonly what: Shareable }[];
  /** The page that a game is played in. */
  readonly playTemplate: Ref;
  /** The source of each stage's reference, by the stage's id. */
  readonly references: Readonly<Record<string, Ref>>;
};
