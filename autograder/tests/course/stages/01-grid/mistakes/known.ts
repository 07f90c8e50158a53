export const mistakes = [
  {
    id: 'one-row-too-many',
    in: ['contains'],
    hint: 'the row just below the board counts as part of it.',
    edits: [['cell.row < rows', 'cell.row <= rows']],
    twin: [['row in board && col in board[row]', 'row >= 0 && row <= board.length && col in board[0]']],
  },
];
