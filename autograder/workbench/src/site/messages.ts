// What the page and a Worker of handlers say to each other.
import type { Query } from '@tilework/autograder/core/progress/protocol';
import type { Contents } from '@tilework/autograder/core/workspace/workspace';

/** A Worker stores nothing, so each request brings the student's files. */
export type Request = {
  readonly id: number;
  readonly name: string;
  readonly query: Query;
  readonly contents: Contents;
  /** The accounts whose code, on these same files, ran so long that an earlier Worker was ended. */
  readonly stopped: readonly string[];
};

/**
 * Student code is running, and must be stopped if nothing more is heard within `ms`.
 * `account` names the allowance that its time counts against.
 */
export type Watch = { readonly account: string; readonly ms: number };

export type Reply =
  | { readonly id: number; readonly value?: unknown; readonly error?: string }
  | { readonly watch: Watch | undefined };
