// What the students' commands find out, and how the workbench's page asks for it.
import type { Files, StageFiles } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Failure, Finding } from '../checks/failure.ts';
import type { Posed } from '../questions/question.ts';
import type { Field } from '../questions/typed.ts';
import type { Trace } from '../tracing/trace.ts';
import type { StageInfo } from '../checks/verdict.ts';
import type { NextStep } from './next-step.ts';
import type { Focus, StageReport } from './progress.ts';

/** Followed by the name of a question or an action, and by `?stage=08&task=findRuns`, or JSON in a POST. */
export const API_PATH = '/@tilework/api/';
/** Followed by the path of a page or a picture, from the kit's root. */
export const LIBRARY_PATH = '/@tilework/library/';

/** A Markdown file. Its path is from the kit's root. */
export type DocPage = { readonly path: string; readonly title: string };

export type StageOutline = Pick<
  Stage,
  'id' | 'number' | 'name' | 'title' | 'game' | 'playable' | 'after' | 'canvas'
> & {
  readonly lesson: string;
  readonly hasReference: boolean;
};

/** What `tilework site` tells the page. */
export type SiteOptions = {
  /** When the site was written, in ISO 8601. */
  readonly created: string;
};

/** What this copy of the kit holds. It needs no check to be run, so the page can be read at once. */
export type Outline = {
  /** The course's name, and the numbers of the stages and labs that are still to come. */
  readonly name: string;
  readonly later: readonly string[];
  readonly stages: readonly StageOutline[];
  /** The warm-up and the labs. */
  readonly optional: readonly StageOutline[];
  /** The lessons that have nothing to grade. */
  readonly primers: readonly DocPage[];
  readonly manual: readonly DocPage[];
  /** False if the instructor has left sharing out. */
  readonly canShare: boolean;
  /** Only a site has this. Under `npm start`, the work is on disk. */
  readonly site?: SiteOptions;
};

/** A run with every stage of the course in it. */
export type CourseRun = CheckRun & { readonly optional: readonly StageReport[] };

export type Progress = CourseRun & {
  /** The student's files, by path from `engine/work`. */
  readonly sources: Files;
};

/** The result of one `check`. */
export type CheckRun = {
  /** The id of the latest stage that has a file. */
  readonly current: string | null;
  /** True if the student's own code passes the first stage, and each other one passes or is borrowed. */
  readonly passed: boolean;
  readonly stages: readonly StageReport[];
  readonly focus: Focus | null;
  readonly next: NextStep;
};

/** Type errors and lint findings, with paths from the kit's root, or why there are none. Advice never fails a check. */
export type Advice = { readonly findings: readonly Finding[]; readonly problem?: string };

/** A task's hints so far. Those not yet asked for are left out, so this can go to a page as it is. */
export type TaskHints = {
  readonly stage: string;
  readonly function: string;
  readonly title: string;
  readonly hints: readonly string[];
  readonly total: number;
  /** A first hint that follows from the task's failure, if it has one. */
  readonly lead?: string;
};

export type Comparison = {
  readonly info: StageInfo;
  /** How many inputs were tried. */
  readonly cases: number;
  /** The smallest difference found in each function. Different but legal random draws are no difference. */
  readonly differences: readonly Failure[];
  /** Set if the student chooses what the program does. Then only the checks were run, and nothing was compared. */
  readonly isOpenEnded?: true;
};

/** What the editor shows. It needs no check to be run. */
export type Desk = {
  readonly files: Files;
  readonly stageFiles: StageFiles;
  readonly kept: readonly KeptCopy[];
  /** What `undo` would take back. */
  readonly lastChange?: { readonly action: 'borrow' | 'return' | 'reset'; readonly stage: string };
};

/** If a file had changed since the editor last saw it, it is left alone. `found` is its text, or null if it is gone. */
export type Saving = { readonly isSaved: true } | { readonly isSaved: false; readonly found: string | null };

/** A copy of a replaced or deleted file. One that an older Tilework made has no time or reason. */
export type KeptCopy = {
  /** Such as `grid.2.ts`. */
  readonly name: string;
  readonly text: string;
  /** In ISO 8601. */
  readonly at?: string;
  /** Completes "Kept when …". */
  readonly reason?: string;
};

/** The files that were taken in, those left out because they hold no work, and the copies of what was replaced. */
export type Merged = Readonly<Record<'opened' | 'skipped' | 'kept', readonly string[]>>;

/** A helper file that was renamed, because a stage has its name. */
export type Renamed = { readonly from: string; readonly to: string; readonly stage: string };

/** A stretch of a file's text, and what TypeScript says of it. */
export type Span = { readonly from: number; readonly to: number; readonly message: string };
export type Description = { readonly signature: string; readonly text: string };
export type Completion = { readonly name: string; readonly kind: string; readonly rank: number };

/** What a request names. Each reads only the fields that it needs. */
export type Query = {
  readonly stage?: string;
  readonly task?: string;
  readonly check?: string;
  /** A path from `engine/work`, the text that the editor has for it, and a position in that text. */
  readonly file?: string;
  readonly text?: string;
  readonly at?: number;
  /** The text that an edit began from, or null for a new file. */
  readonly base?: string | null;
  /** A completion, a kept copy, a practice question, or a file's new name. */
  readonly name?: string;
  readonly files?: Files;
};

/** These run the student's code. */
export type CheckQuestions = {
  progress: Progress;
  hints: readonly TaskHints[];
  /** A stage's report, with findings and suspect lines in its failures. */
  explanation: StageReport;
  /** The failing call of the check that `&check=` names, and the files that it ran on. */
  trace: { readonly trace: Trace; readonly files: Files } | null;
  comparison: Comparison;
  /** The practice question with this `name`. There is none until the stage passes. */
  practice: Practice | null;
  /** Marks an answer to it. `text` is the list of what stands in its fields, as JSON. */
  answer: Marked;
};

export type Practice = { readonly posed: Posed; readonly fields: readonly Field[] };

/** After a wrong answer, `steps` is the call to step through, from the moment that the question is about. */
export type Marked = {
  readonly isRight: boolean;
  readonly note?: string;
  readonly steps?: { readonly trace: Trace; readonly files: Files; readonly start: number };
};

/** Asked with GET. */
export type Questions = CheckQuestions & { outline: Outline; desk: Desk; advice: Advice };

/** Asked of TypeScript, with POST, because each brings a file's text. */
export type TypeQuestions = {
  errors: readonly Span[];
  completions: readonly Completion[];
  completion: Description | null;
  hover: (Description & Omit<Span, 'message'>) | null;
};

/** Sent with POST, because each changes the student's files or gives something away. */
export type Actions = {
  start: null;
  borrow: null;
  'give-back': null;
  hint: null;
  solution: string;
  reset: null;
  undo: null;
  save: Saving;
  /** Makes an empty helper file, and gives its path. */
  create: string;
  delete: null;
  /** Gives `file` the `name`, and gives its new path. */
  rename: string;
  /** Writes `files`, and gives the names of the copies of what they replaced. */
  replace: readonly string[];
  /** Takes in the `files` of a zip. */
  open: Merged & { readonly renamed: readonly Renamed[] };
  restore: null;
};

export type Handlers<Answers> = {
  [Name in keyof Answers]: (query: Query) => Answers[Name] | Promise<Answers[Name]>;
};
