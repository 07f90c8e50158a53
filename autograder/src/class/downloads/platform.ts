import type { Kit } from '@tilework/engine/kit/stages';
import type { Platform, Submission } from '../../submission/submission.ts';
import type { Entry, Folder } from '../../submission/tree.ts';

/** A student, and the part of the download that is theirs. The members of a group share one `root`. */
export type Claim = Omit<Submission, 'status' | 'files'> & { readonly root: Entry };

export type Download = {
  readonly platform: Platform;
  readonly claims: readonly Claim[];
  /** The names of the entries that belong to no student. */
  readonly unmatched: readonly string[];
  readonly hasDosNames?: boolean;
};

export type Search = {
  readonly kit: Kit;
  /** The user has said that it is a class. */
  readonly isClass: boolean;
  /** The platform's ids of those on the roster, if there is one. */
  readonly knownIds?: ReadonlySet<string>;
};

/** Shares a folder's entries out among students, or gives `undefined` if the layout is not its platform's. */
export type PlatformReader = (
  folder: Folder,
  search: Search,
) => Download | undefined | Promise<Download | undefined>;

/** The entries whose names a platform can read, with what each name says, and the other entries. */
export function readNames<T>(
  entries: readonly Entry[],
  read: (entry: Entry) => T | undefined,
): { known: T[]; rest: Entry[] } {
  const results = entries.map(read);
  return {
    known: results.filter((result) => result !== undefined),
    rest: entries.filter((_, index) => results[index] === undefined),
  };
}
