// What the server and the workbench's page say to each other. The page imports this, so it uses no Node API.
import type { Files } from '@tilework/engine/kit/files';
import type { Stage } from '@tilework/engine/kit/stages';
import type { Advice } from '../../student/advice/adviser.ts';
import type { CheckRun } from '../../student/checker.ts';
import type { Comparison } from '../../student/compare.ts';
import type { TaskHints } from '../../student/hints.ts';

/** Followed by the name of a question or an action, and by `?stage=08&task=findRuns` where it needs them. */
export const API_PATH = '/@tilework/api/';
/** Followed by the path of a page or a picture, from the kit's root. */
export const LIBRARY_PATH = '/@tilework/library/';

/** A Markdown file. Its path is from the kit's root. */
export type Page = { readonly path: string; readonly title: string };

export type StageOutline = Pick<Stage, 'id' | 'number' | 'title' | 'game' | 'playable'> & {
  readonly handout: string;
  readonly hasReference: boolean;
};

/** What this copy of the kit holds. It needs no check to be run, so the page can be read at once. */
export type Outline = {
  readonly stages: readonly StageOutline[];
  /** The handouts that have nothing to grade. */
  readonly primers: readonly Page[];
  readonly manual: readonly Page[];
};

export type Progress = CheckRun & {
  /** The student's files, by path from `engine/work`. */
  readonly sources: Files;
};

/** Asked with GET. */
export type Questions = {
  outline: Outline;
  progress: Progress;
  hints: readonly TaskHints[];
  advice: Advice;
  comparison: Comparison;
};

/** Sent with POST, because each changes the student's files or gives something away. */
export type Actions = {
  start: null;
  borrow: null;
  'give-back': null;
  hint: null;
  solution: string;
};
