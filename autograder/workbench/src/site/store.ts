import type { Contents } from '@tilework/autograder/core/workspace/workspace';
import { type IDBPDatabase, openDB } from 'idb';

type Area = keyof Contents;
type Database = IDBPDatabase<Record<Area, { key: string; value: string }>>;
/** New text by path, or `undefined` for a file that is deleted. */
type Changes = Record<Area, Map<string, string | undefined>>;

const AREAS = ['work', 'state'] as const;

type StoreEvents = {
  /** The work has changed, in this tab or another. */
  readonly onChange: () => void;
  /** Told after each use whether the browser keeps the work, and if not, why. */
  readonly onTrouble: (trouble: 'refused' | 'full' | undefined) => void;
};

function copyOf({ work, state }: Contents): Contents {
  return { work: new Map(work), state: new Map(state) };
}

/**
 * A student's files in IndexedDB. Each use is one transaction, so two tabs never undo each other's changes. What the
 * browser will not keep stays in memory, and is offered to it again at the next use.
 */
export class Store {
  readonly #name: string;
  readonly #events: StoreEvents;
  readonly #otherTabs: BroadcastChannel;
  readonly #unsaved: Changes = { work: new Map(), state: new Map() };
  #known: Contents = { work: new Map(), state: new Map() };
  #database: Promise<Database> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(name: string, events: StoreEvents) {
    this.#name = name;
    this.#events = events;
    this.#otherTabs = Object.assign(new BroadcastChannel(name), { onmessage: events.onChange });
  }

  get hasUnsaved(): boolean {
    return AREAS.some((area) => this.#unsaved[area].size > 0);
  }

  /** Lets `step` read the files and change them in place. As on a disk, what it changed before it threw stays. */
  use<T>(step: (contents: Contents) => T): Promise<T> {
    const done = this.#queue.then(async () => {
      let outcome: (() => T) | undefined;
      const run = (): void => void (outcome ??= this.#run(step));
      const trouble = await this.#transact(run).catch((error: Error) => {
        // The browser may also have closed the database, as it does when its data is cleared.
        this.#database = undefined;
        return error.name === 'QuotaExceededError' ? ('full' as const) : ('refused' as const);
      });
      run();
      this.#events.onTrouble(trouble);
      return outcome!();
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Runs a step in memory. The function that it returns gives the step's result, once the storing is over. */
  #run<T>(step: (contents: Contents) => T): () => T {
    const [before, after] = [this.#known, copyOf(this.#known)];
    let outcome: () => T;
    try {
      const value = step(after);
      outcome = () => value;
    } catch (error) {
      outcome = () => {
        throw error;
      };
    }
    this.#known = after;
    const changed = AREAS.flatMap((area) =>
      [...new Set([...before[area].keys(), ...after[area].keys()])]
        .filter((path) => before[area].get(path) !== after[area].get(path))
        .map((path) => [area, path] as const),
    );
    for (const [area, path] of changed) this.#unsaved[area].set(path, after[area].get(path));
    return () => {
      if (changed.length > 0) this.#events.onChange();
      return outcome();
    };
  }

  async #transact(run: () => void): Promise<undefined> {
    const database = await (this.#database ??= this.#open());
    const transaction = database.transaction(AREAS, 'readwrite');
    const readAndWrite = async (): Promise<void> => {
      for (const area of AREAS) {
        const store = transaction.objectStore(area);
        const [paths, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
        const entries = [
          ...paths.map((path, index) => [path, texts[index]] as const),
          ...this.#unsaved[area],
        ];
        const files = [...new Map(entries)].filter(
          (entry): entry is [string, string] => entry[1] !== undefined,
        );
        this.#known = { ...this.#known, [area]: new Map(files) };
      }
      run();
      const writes = AREAS.flatMap((area) =>
        [...this.#unsaved[area]].map(async ([path, text]) => {
          const store = transaction.objectStore(area);
          await (text === undefined ? store.delete(path) : store.put(text, path));
        }),
      );
      await Promise.all(writes);
    };
    await Promise.all([readAndWrite(), transaction.done]);
    if (this.hasUnsaved) this.#otherTabs.postMessage('changed');
    for (const area of AREAS) this.#unsaved[area].clear();
  }

  async #open(): Promise<Database> {
    return openDB(this.#name, 1, {
      upgrade: (database) => AREAS.forEach((area) => database.createObjectStore(area)),
    });
  }
}
