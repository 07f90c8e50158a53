import type { Mistake } from '@tilework/autograder/checks';

export const mistakes: Mistake[] = [
  {
    id: 'last-colour-missing',
    in: ['dealPieces'],
    hint: 'dark grey is never dealt. A draw below n already stops at n - 1.',
    edits: [['random(PIECE_COLORS)', 'random(PIECE_COLORS - 1)']],
    twin: [['random(8)', 'random(7)']],
  },
  {
    id: 'colours-from-one',
    in: ['dealPieces'],
    hint: 'the colours run from 1 to 7, like a die. They start at 0, which is red.',
    edits: [['random(PIECE_COLORS)', 'random(PIECE_COLORS) + 1']],
    twin: [['roll - 1', 'roll']],
  },
  {
    id: 'one-array-for-every-row',
    in: ['dealPieces'],
    hint: 'every row is the same: one row is drawn and then used again, perhaps by filling the board with one array.',
    edits: [
      [
        'pieces.push(random(PIECE_COLORS));',
        'pieces.push(index < cols ? random(PIECE_COLORS) : pieces[index - cols]);',
      ],
    ],
    twin: [['return board;', 'return board.fill(board[0]);']],
  },
  {
    id: 'one-draw-for-the-board',
    in: ['dealPieces'],
    hint: 'one colour is drawn and then used for every piece.',
    edits: [['pieces.push(random(PIECE_COLORS));', 'pieces.push(pieces[0] ?? random(PIECE_COLORS));']],
    twin: [['return board;', 'return board.map((line) => line.fill(board[0][0]));']],
  },
  {
    id: 'one-draw-for-a-row',
    in: ['dealPieces'],
    hint: 'a colour is drawn once for each row, and the whole row is filled with it.',
    edits: [
      [
        'pieces.push(random(PIECE_COLORS));',
        'pieces.push(index % cols === 0 ? random(PIECE_COLORS) : pieces[index - 1]);',
      ],
    ],
    twin: [['line.unshift(drawColor(random))', 'line.unshift(line[0] ?? drawColor(random))']],
  },
  {
    id: 'diagonals-are-adjacent',
    in: ['areAdjacent', 'select'],
    hint: 'cells that touch only at a corner count as adjacent.',
    edits: [['rowsApart + colsApart === 1', 'Math.max(rowsApart, colsApart) === 1']],
    twin: [['STEPS.some(', '[...STEPS, [1, 1], [1, -1], [-1, 1], [-1, -1]].some(']],
  },
  {
    id: 'other-direction-ignored',
    in: ['areAdjacent', 'select'],
    hint: 'being one apart in the rows or in the columns is taken as enough, however far apart the cells are the other way.',
    edits: [['rowsApart + colsApart === 1', 'rowsApart === 1 || colsApart === 1']],
    twin: [
      [
        'a.row + down === b.row && a.col + across === b.col',
        '(down ? a.row + down === b.row : a.col + across === b.col)',
      ],
    ],
  },
  {
    id: 'adjacent-to-itself',
    in: ['areAdjacent'],
    hint: 'a cell counts as its own neighbour: a distance of 0 is accepted as well as 1.',
    edits: [['colsApart === 1', 'colsApart <= 1']],
    twin: [['STEPS.some(', '[...STEPS, [0, 0]].some(']],
  },
  {
    id: 'differences-cancel',
    in: ['areAdjacent', 'select'],
    hint: 'the row and column differences are added with their signs, so a step up cancels a step to the right.',
    edits: [
      ['Math.abs(a.row - b.row)', 'a.row - b.row'],
      ['Math.abs(a.col - b.col)', 'a.col - b.col'],
      ['rowsApart + colsApart === 1', 'Math.abs(rowsApart + colsApart) === 1'],
    ],
    twin: [
      [
        'a.row + down === b.row && a.col + across === b.col',
        'a.row + down + a.col + across === b.row + b.col',
      ],
    ],
  },
  {
    id: 'item-written-over',
    in: ['swap'],
    hint: 'the first cell is written over before its item has been read, so both cells end up with the same item.',
    edits: [['= board[a.row][a.col];', '= copy[a.row][a.col];']],
    twin: [['return board[a.row][a.col];', 'return item;']],
  },
  {
    id: 'distant-click-selects',
    in: ['select'],
    hint: 'a second click that makes no swap becomes the new selection. In this game it only clears the old one.',
    edits: [['return { pieces, selected: null };', 'return { pieces, selected: cell };']],
    twin: [['selected: first ? null', 'selected: moves ? null']],
  },
  {
    id: 'origin-taken-for-nothing',
    in: ['select'],
    hint: 'a selection at row 0, col 0 is taken for no selection. Only null means that nothing is selected.',
    edits: [['selected === null', 'selected === null || (selected.row === 0 && selected.col === 0)']],
    twin: [
      [
        'first = table.selected;',
        'first = table.selected?.row || table.selected?.col ? table.selected : null;',
      ],
    ],
  },
  {
    id: 'selection-outlives-swap',
    in: ['select'],
    hint: 'the pieces swap, but the first cell stays selected afterwards.',
    edits: [['cell), selected: null }', 'cell), selected }']],
    twin: [['selected: first ? null', 'selected: moves ? first : first ? null']],
  },
  {
    id: 'any-two-pieces-swap',
    in: ['select'],
    hint: 'the second click swaps the two pieces however far apart they are.',
    edits: [['if (areAdjacent(selected, cell))', 'if (selected)']],
    twin: [['first && areAdjacent(cell, first)', 'first']],
  },
];
