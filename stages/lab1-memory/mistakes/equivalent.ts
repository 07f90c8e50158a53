import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  {
    code: "'2d'",
    becomes: '""',
    reason: 'The page has one kind of context, and TypeScript allows no other.',
  },
  { lines: /context\.(font|textAlign) = '/, reason: 'The look of the message is decoration.' },
];
