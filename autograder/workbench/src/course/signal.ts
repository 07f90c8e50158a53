import { useLayoutEffect, useReducer } from 'preact/hooks';

/** Tells whoever listens that something has changed. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  /** Returns the function that stops the listening. */
  readonly listen = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly fire = (): void => [...this.#listeners].forEach((listener) => listener());
}

/** Draws the component again at each signal. */
export function useSignal(signal: Signal): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => signal.listen(redraw), [signal]);
}
