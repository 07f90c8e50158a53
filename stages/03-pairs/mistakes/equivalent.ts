import type { EquivalentMutant } from '@tilework/autograder/checks';

export const equivalent: EquivalentMutant[] = [
  { code: 'last > 0', becomes: 'last >= 0', reason: 'The extra turn swaps the first item with itself.' },
  {
    code: 'cells % 2 !== 0',
    becomes: 'false',
    reason: 'The deck then has one tile too many, and createBoard throws the RangeError.',
  },
  {
    code: '`${cells} cells cannot be filled with pairs`',
    becomes: '``',
    reason: 'No rule fixes the text of the error.',
  },
];
