import type { JSX } from 'preact';

type StepperProps = { what: string; index: number; count: number; go: (index: number) => void };

/** Previous and Next. At either end the button stays focusable, so that a keyboard user keeps their place. */
export function Stepper({ what, index, count, go }: StepperProps): JSX.Element | null {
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
    <div class="stepper">
      {step('Previous', index - 1)}
      <span class="quiet" role="status">
        {what} {index + 1} of {count}
      </span>
      {step('Next', index + 1)}
    </div>
  );
}
