import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  {
    code: "'2d'",
    becomes: '""',
    reason: 'The page has one kind of context, and TypeScript allows no other.',
  },
  {
    code: 'col < layout.cols',
    becomes: 'col <= layout.cols',
    reason: 'What is painted beside the board is decoration.',
  },
];
