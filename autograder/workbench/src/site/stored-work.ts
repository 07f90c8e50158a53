// Saving happens on the page and not in a Worker, so that it never waits for a check.
import type { Actions, Desk, Query } from '@tilework/autograder/core/progress/protocol';
import { actionsOn } from '@tilework/autograder/core/workspace/actions';
import { deskOf } from '@tilework/autograder/core/workspace/edit';
import { type Contents, memoryWorkspace } from '@tilework/autograder/core/workspace/workspace';
import { warn } from '../course/warnings.ts';
import { downloadWork } from '../work/zip.ts';
import { fetchCourse, ROOT } from './files.ts';
import { Store } from './store.ts';

const TROUBLES = {
  refused: 'This browser refuses to store your work, so it is lost when you close or reload this page.',
  full: "This browser's storage is full, so your latest changes are lost when you close or reload this page.",
};

export type StoredWork = {
  readonly contents: () => Promise<Contents>;
  readonly desk: () => Promise<Desk>;
  readonly send: (name: keyof Actions, query: Query) => Promise<unknown>;
};

function showTrouble(trouble: keyof typeof TROUBLES | undefined): void {
  const action = { label: 'Download your work', run: downloadWork };
  warn('storage', trouble && { tone: 'bad', text: TROUBLES[trouble], action });
}

/** The work in this browser. It is stored under the site's folder, so two courses on one host do not mix. */
export async function openStoredWork(onChange: () => void): Promise<StoredWork> {
  const course = await fetchCourse();
  const store = new Store(`tilework:${new URL(ROOT).pathname}`, { onChange, onTrouble: showTrouble });
  addEventListener('beforeunload', (event) => store.hasUnsaved && event.preventDefault());
  return {
    contents: () => store.use((contents) => contents),
    desk: () => store.use((contents) => deskOf(memoryWorkspace(course, contents))),
    send(name, query) {
      // Without this, a browser that is short of space may clear the work. Over plain http it cannot be asked.
      if (name === 'start' && isSecureContext) void navigator.storage.persist();
      return store.use((contents) => actionsOn(memoryWorkspace(course, contents))[name](query));
    },
  };
}
