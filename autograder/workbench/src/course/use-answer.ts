import { useEffect, useState } from 'preact/hooks';

export type Answer<T> = { readonly value?: T; readonly error?: string; readonly isLoading: boolean };

/** Loads a value, and again when `inputs` change. The old value stays until the new one comes, so nothing flickers. */
export function useAnswer<T>(load: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ isLoading: true });
  useEffect(() => {
    let isWanted = true;
    setAnswer((old) => ({ ...old, isLoading: true }));
    load().then(
      (value) => isWanted && setAnswer({ value, isLoading: false }),
      (error: Error) => isWanted && setAnswer({ error: error.message, isLoading: false }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
