/** What the worker is asked. `sources` is all of `engine/work`, and `wanted` names those to look at. */
export type Question = {
  readonly root: string;
  readonly work: string;
  readonly sources: Readonly<Record<string, string>>;
  readonly wanted: readonly string[];
};
