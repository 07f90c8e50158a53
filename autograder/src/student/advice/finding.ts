/** A type error or a lint finding. It is advice, and costs no points. Its text may quote the student's code. */
export type Finding = {
  /** From the kit's root. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Such as `TS2322` or `prefer-const`. */
  readonly code: string;
  readonly message: string;
};

/** What the worker is asked. `sources` is all of `engine/work`, and `wanted` names those to look at. */
export type Question = {
  readonly root: string;
  readonly work: string;
  readonly sources: Readonly<Record<string, string>>;
  readonly wanted: readonly string[];
};
