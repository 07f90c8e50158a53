import type { JSX } from 'preact';

type PagerProps = { what: string; index: number; count: number; go: (index: number) => void };

/** Previous and Next. At either end the button stays focusable, so that a keyboard user keeps their place. */
export function Pager({ what, index, count, go }: PagerProps): JSX.Element | null {
  if (count < 2 || index < 0) return null;
  const step = (name: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < count;
    return (
      <button
        class="control"
        aria-label={`${name} ${what}`}
        aria-disabled={!exists}
        onClick={() => exists && go(to)}
      >
        {name}
      </button>
    );
  };
  return (
    <div class="pager">
      {step('Previous', index - 1)}
      <span class="quiet" role="status">
        {what} {index + 1} of {count}
      </span>
      {step('Next', index + 1)}
    </div>
  );
}
