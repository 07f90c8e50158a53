// The files that `tilework site` writes for its page. Lessons, packs and references lie where they do in a handout.
import type { Course } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import type { Outline } from '../progress/protocol.ts';

export type SiteFiles = {
  /** All that the page needs before it can show a lesson. */
  'outline.json': Outline;
  /** The starters and the numbers of the rules are by stage id. A stage's `dir` is from the site's root. */
  'stages.json': Pick<Course, 'name' | 'later' | 'stages' | 'optional'> & {
    readonly starters: Files;
    readonly rules: Readonly<Record<string, readonly string[]>>;
    /** The ids of the stages whose references are released. */
    readonly released: readonly string[];
  };
  /** The given code, and TypeScript's own declarations. */
  'types.json': { readonly given: Files; readonly libs: Files };
};

/** The service worker. It starts by setting `OFFLINE_FILES` to the list of the site's files. */
export const OFFLINE_SCRIPT = 'offline.js';
export const OFFLINE_FILES = 'tileworkFiles';
