import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  {
    lines: /game\.waitMs > 0/,
    reason:
      'A wait of 0 ms that is set again and again changes nothing, and no rule of this lab counts timers.',
  },
];
