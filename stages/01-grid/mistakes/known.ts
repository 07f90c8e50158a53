import type { Mistake } from '@tilework/autograder/checks';

export const mistakes: Mistake[] = [
  {
    id: 'index-uses-rows',
    in: ['createBoard'],
    hint: 'the start of a row is worked out from the number of rows, which is right only on a square board.',
    edits: [['row * cols;', 'row * rows;']],
    twin: [
      [
        'return Object.freeze(board);',
        'return board.map((line, r) => line.map((_, c) => items[r * rows + c]).filter((x) => x !== undefined));',
      ],
    ],
  },
  {
    id: 'one-array-for-every-row',
    in: ['createBoard'],
    hint: 'one array serves as every row, so each row is written over the one before.',
    edits: [
      ['const board: T[][] = [];', 'const board: T[][] = [];\n  const line: T[] = [];'],
      [
        'board.push(items.slice(start, start + cols));',
        'for (let col = 0; col < cols; col++) line[col] = items[start + col];\n    board.push(line);',
      ],
    ],
    twin: [['Array.from({ length: rows }, (): T[] => [])', 'new Array<T[]>(rows).fill([])']],
  },
  {
    id: 'spare-items-allowed',
    in: ['createBoard'],
    hint: 'too few items are refused, but too many are not.',
    edits: [['items.length !== rows * cols', 'items.length < rows * cols']],
    twin: [
      ['items.length / cols !== rows', 'items.length / cols < rows'],
      ['items.forEach(', 'items.slice(0, rows * cols).forEach('],
    ],
  },
  {
    id: 'upper-bounds-only',
    in: ['contains'],
    hint: 'only the bottom and right edges are tested, so a negative row or column counts as on the board.',
    edits: [
      ['cell.row >= 0 && ', ''],
      ['cell.col >= 0 && ', ''],
    ],
    twin: [['row in board && col in board[row]', '!(row >= board.length || col >= board[0].length)']],
  },
  {
    id: 'length-counts-as-inside',
    in: ['contains'],
    hint: 'a row or column equal to the length counts as on the board, though the last index is one less.',
    edits: [
      ['cell.row < rows', 'cell.row <= rows'],
      ['cell.col < cols', 'cell.col <= cols'],
    ],
    twin: [
      [
        'row in board && col in board[row]',
        '!(row < 0 || col < 0 || row > board.length || col > board[0].length)',
      ],
    ],
  },
  {
    id: 'item-taken-for-nothing',
    in: ['contains'],
    hint: 'the answer depends on what the cell holds, so an item such as 0 or false is taken for no cell at all.',
    edits: [['cell.col < cols', 'cell.col < cols && Boolean(board[cell.row][cell.col])']],
    twin: [['row in board && col in board[row]', '!!board[row]?.[col]']],
  },
  {
    id: 'axes-swapped',
    in: ['tileRect'],
    hint: 'rows run along x and columns along y, which is the wrong way round.',
    edits: [
      ['left + cell.col', 'left + cell.row'],
      ['top + cell.row', 'top + cell.col'],
    ],
    twin: [
      ['col < cell.col', 'col < cell.row'],
      ['row < cell.row', 'row < cell.col'],
    ],
  },
  {
    id: 'gap-left-out',
    in: ['tileRect'],
    hint: 'each step covers a tile but not the gap after it, so the tiles touch.',
    edits: [
      ['(width + gap)', 'width'],
      ['(height + gap)', 'height'],
    ],
    twin: [
      ['layout.width + layout.gap', 'layout.width'],
      ['layout.height + layout.gap', 'layout.height'],
    ],
  },
];
