import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  { lines: /context\.(font|textAlign) = '/, reason: 'The look of the message is decoration.' },
];
