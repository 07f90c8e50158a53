import type { Desk } from '@tilework/autograder/core/progress/protocol';
import type { Files } from '@tilework/engine/assembly/program';
import { ask, send } from '../course/backend.ts';
import { Signal, useSignal } from '../course/signal.ts';
import { recallInTab, rememberInTab } from '../course/tab-memory.ts';

/** Text that has been typed, and is not saved yet. */
export type Draft = {
  text: string;
  /** The saved text that the typing began from. */
  base: string;
  /** Set when the file has changed elsewhere meanwhile. Nothing is saved until the student chooses. */
  conflict?: 'changed' | 'deleted';
  error?: string;
};

/** The student's files as the editor has them. It saves each edit at once, and takes in changes from elsewhere. */
class Drafts {
  readonly changed = new Signal();
  /** The files as they were last read or saved. */
  desk: Desk | undefined;
  readonly #drafts = new Map(recallInTab<[string, Draft][]>('drafts'));
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    addEventListener('beforeunload', (event) => {
      if ([...this.#drafts.values()].some(({ conflict, error }) => conflict ?? error)) event.preventDefault();
    });
  }

  /** Every file, with whatever has been typed in it. */
  get files(): Files {
    const typed = [...this.#drafts].map(([file, { text }]) => [file, text] as const);
    return { ...this.desk?.files, ...Object.fromEntries(typed) };
  }

  draftOf(file: string): Readonly<Draft> | undefined {
    return this.#drafts.get(file);
  }

  edit(file: string, before: string, text: string): void {
    this.#drafts.set(file, Object.assign(this.#drafts.get(file) ?? { base: before }, { text }));
    this.#announce();
    void this.saved();
  }

  /** Resolves once all that was typed has been saved, or has failed to be. */
  saved(): Promise<void> {
    return this.#inTurn(() => this.#saveAll());
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#saveAll();
      this.desk = await ask('desk');
    });
  }

  /** Ends a conflict. If the typed text wins, a copy of the other is kept. */
  settle(file: string, winner: 'typed' | 'other'): Promise<void> {
    return this.#inTurn(async () => {
      const draft = this.#drafts.get(file);
      if (draft === undefined) return;
      const { text } = draft;
      if (winner === 'typed') await send('replace', { files: { [file]: text } });
      this.desk = await ask('desk');
      if (winner === 'typed') this.#markSaved(file, draft, text);
      else this.#drafts.delete(file);
    });
  }

  /** Runs reads and saves one at a time. A read that overtook a save would look like a change from elsewhere. */
  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(step).finally(() => this.#announce());
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #saveAll(): Promise<void> {
    for (const [file, draft] of [...this.#drafts].filter(([, { conflict }]) => conflict === undefined)) {
      const { text, base } = draft;
      try {
        const saving = await send('save', { file, text, base });
        if (saving.isSaved) this.#markSaved(file, draft, text);
        else draft.conflict = saving.found === null ? 'deleted' : 'changed';
      } catch (error) {
        draft.error = (error as Error).message;
      }
    }
  }

  #markSaved(file: string, draft: Draft, text: string): void {
    if (this.desk) this.desk = { ...this.desk, files: { ...this.desk.files, [file]: text } };
    if (draft.text === text) this.#drafts.delete(file);
    else this.#drafts.set(file, { text: draft.text, base: text });
  }

  #announce(): void {
    // A reload may come before a save has ended.
    rememberInTab('drafts', [...this.#drafts]);
    this.changed.fire();
  }
}

export const drafts = new Drafts();

export function useDesk(): Desk | undefined {
  useSignal(drafts.changed);
  return drafts.desk;
}
