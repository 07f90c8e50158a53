import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { send } from '../course/backend.ts';
import { drafts } from './drafts.ts';

/** Asks for a helper file's name, and makes the file. `onDone` gets nothing if the student gives up. */
export function NewFile({ onDone }: { onDone: (file?: string) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => input.current?.focus(), []);

  async function create(): Promise<void> {
    const file = await send('create', { file: input.current!.value });
    await drafts.refresh();
    onDone(file);
  }

  function submit(event: Event): void {
    event.preventDefault();
    create().catch(({ message }: Error) => setError(message));
  }

  return (
    <form class="new-file" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onDone()}>
      <label>
        Name <input ref={input} placeholder="scratch.ts" required spellcheck={false} autocapitalize="off" />
      </label>
      <button class="tw-button tw-primary">Make the file</button>
      <button class="tw-button" type="button" onClick={() => onDone()}>
        Cancel
      </button>
      {error && (
        <p class="action-error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
