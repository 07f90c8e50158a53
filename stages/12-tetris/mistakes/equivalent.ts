import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  {
    code: 'col < field[row].length',
    becomes: 'col <= field[row].length',
    reason: 'The extra anchor is off the field, where no shape matches.',
  },
];
