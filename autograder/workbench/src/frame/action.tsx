import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusPage } from './title.tsx';

type ActionProps = {
  run: () => Promise<unknown>;
  isPrimary?: boolean;
  isOff?: boolean;
  children: ComponentChildren;
};

/** A button that runs something slow. It ignores presses meanwhile, and shows the error if there is one. */
export function Action({ run, isPrimary, isOff, children }: ActionProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const isBusy = useRef(false);
  const [error, setError] = useState<string>();

  // Most of these buttons go away once they have worked, and the keyboard's focus must not be lost with them.
  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (document.activeElement === element) focusPage();
    };
  }, []);

  function press({ detail: clicks }: MouseEvent): void {
    if (isBusy.current || isOff || clicks > 1) return;
    isBusy.current = true;
    setError(undefined);
    run()
      .catch(({ message }: Error) => setError(message))
      .finally(() => (isBusy.current = false));
  }

  return (
    <>
      <button
        ref={button}
        class={isPrimary ? 'tw-button tw-primary' : 'tw-button'}
        aria-disabled={isOff}
        onClick={press}
      >
        {children}
      </button>
      {error && (
        <p class="action-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
