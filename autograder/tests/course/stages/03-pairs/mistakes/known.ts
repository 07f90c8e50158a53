export const mistakes = [
  {
    id: 'never-shuffled',
    in: ['shuffle'],
    hint: 'the order never changes.',
    edits: [['random(mixed.length + 1)', 'mixed.length']],
    twin: [['random(pile.length)', '0']],
  },
];
