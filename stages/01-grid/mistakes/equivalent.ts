import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  {
    code: '`A ${rows} by ${cols} board cannot hold ${items.length} items`',
    becomes: '``',
    reason: 'No rule fixes the text of the error.',
  },
];
