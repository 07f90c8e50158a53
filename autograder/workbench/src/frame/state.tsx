import type { StageState } from '@tilework/autograder/core/progress/progress';
import type { JSX } from 'preact';

/** Each state has a shape and a word, so that colour never carries it alone. */
const STATES: Readonly<Record<StageState, { word: string; path: string }>> = {
  'not-started': { word: 'Not started', path: '' },
  todo: { word: 'To do', path: 'M6 10h0M10 10h0M14 10h0' },
  failing: { word: 'Failing', path: 'M7 7l6 6M13 7l-6 6' },
  blocked: { word: 'Blocked', path: 'M8 7v6M12 7v6' },
  passed: { word: 'Passed', path: 'M6 10.5l2.7 2.7L14 7.5' },
  borrowed: { word: 'Borrowed', path: 'M14 10H6l3-3M6 10l3 3' },
};

export function wordFor(state: StageState): string {
  return STATES[state].word;
}

export function StateIcon({ state }: { state: StageState }): JSX.Element {
  return (
    <svg class="state-icon" data-state={state} viewBox="0 0 20 20" role="img" aria-label={wordFor(state)}>
      <rect x="1" y="1" width="18" height="18" rx="6" />
      <path d={STATES[state].path} />
    </svg>
  );
}

export function StateBadge({ state }: { state: StageState }): JSX.Element {
  return (
    <span class="state-badge" data-state={state}>
      {wordFor(state)}
    </span>
  );
}
