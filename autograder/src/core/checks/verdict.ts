import type { Failure } from './failure.ts';

/** What anyone may know about a check. */
export type CheckInfo = {
  readonly id: string;
  readonly rule: string;
  readonly function: string;
  /** Reads like its rule: "finds a run that ends at the right edge". */
  readonly title: string;
  readonly hidden: boolean;
  /** Its share of the stage's points, in whole hundredths. A stage's checks add up to its points. */
  readonly max: number;
};

/** What anyone may know about a stage. */
export type StageInfo = {
  readonly id: string;
  readonly title: string;
  readonly file: string;
  readonly max: number;
  /** The text of each rule by number, as Markdown, with the rules for every stage. */
  readonly rules: Readonly<Record<string, string>>;
  /** The visible checks, then the hidden ones. */
  readonly checks: readonly CheckInfo[];
};

/** What running a stage's checks on one student's code showed. */
export type StageVerdict = {
  /** The failed checks, by id. Every other check that was run has passed. */
  readonly failures: Readonly<Record<string, Failure>>;
  /** Earlier stages whose faults break checks that pass with the reference in their place. They cost nothing. */
  readonly blockedBy: readonly string[];
};
