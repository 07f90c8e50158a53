import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  {
    code: 'col < layout.cols',
    becomes: 'col <= layout.cols',
    reason: 'What is painted beside the board is decoration.',
  },
];
