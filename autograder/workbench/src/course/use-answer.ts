import { useEffect, useRef, useState } from 'preact/hooks';

export type Answer<T> = { readonly value?: T; readonly error?: string; readonly isLoading: boolean };

/** Loads a value, and again when `inputs` change. The old value stays until the new one comes, so nothing flickers. */
export function useAnswer<T>(load: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ isLoading: true });
  const previous = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    setAnswer((old) => ({ ...old, isLoading: true }));
    // One load at a time, and only the newest of those that wait, so that quick typing piles up no work.
    previous.current = previous.current
      .then(async () => {
        if (!isWanted) return;
        const value = await load();
        if (isWanted) setAnswer({ value, isLoading: false });
      })
      .catch((error: Error) => isWanted && setAnswer({ error: error.message, isLoading: false }));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
