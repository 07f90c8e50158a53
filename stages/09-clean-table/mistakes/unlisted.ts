import type { WrongAnswer } from '@tilework/autograder/checks';

const DRAW = 'random(PIECE_COLORS)';
const COPY_MARKS = 'selectionTable.map((line) => [...line])';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'remainder-of-a-hundred', edits: [[DRAW, 'random(100) % 7']] },
  { id: 'dark-grey-never-drawn', edits: [[DRAW, 'random(6)']] },
  { id: 'red-twice-as-likely', edits: [[DRAW, 'random(8) % 7']] },
  { id: 'removed-piece-recycled', edits: [[DRAW, 'board[row][cell.col]']] },
  { id: 'never-the-removed-colour', edits: [[DRAW, '(board[row][cell.col] + 1 + random(6)) % 7']] },
  {
    id: 'only-colours-on-the-board',
    edits: [[DRAW, 'pieces[random(pieces.length)][random(pieces[0].length)]']],
  },
  {
    id: 'column-runs-avoided',
    edits: [
      [
        DRAW,
        'row > 1 && board[0][cell.col] === board[1][cell.col] ? (board[0][cell.col] + 1 + random(6)) % 7 : random(7)',
      ],
    ],
  },
  {
    id: 'one-draw-a-column',
    edits: [
      [DRAW, 'colors[cell.col]'],
      ['const marks =', 'const colors = pieces[0].map(() => random(7));\n  const marks ='],
    ],
  },
  { id: 'holes-left-open', edits: [[DRAW, '-1']] },
  { id: 'one-mark-a-row', edits: [['while (marks[row]', 'if (marks[row]']] },
  { id: 'eight-rows-at-most', edits: [['row = board.length - 1', 'row = Math.min(board.length - 1, 7)']] },
  { id: 'eight-columns-at-most', edits: [[COPY_MARKS, 'selectionTable.map((line) => line.slice(0, 8))']] },
  { id: 'eight-pieces-drop-at-most', edits: [['row > 0; row--', 'row > Math.max(0, cell.row - 8); row--']] },
  { id: 'marks-changed-in-place', edits: [[COPY_MARKS, 'selectionTable as boolean[][]']] },
  {
    id: 'runs-removed-instead',
    edits: [
      [
        '/** Moves everything',
        "import { processTable } from '@tilework/engine/process-table';\n/** Moves everything",
      ],
      [COPY_MARKS, 'processTable(pieces).map((line) => [...line])'],
    ],
  },
  { id: 'sixteen-rows-at-most', edits: [['row = board.length - 1', 'row = Math.min(board.length - 1, 15)']] },
  { id: 'sixteen-columns-at-most', edits: [['marks[row].includes', 'marks[row].slice(0, 16).includes']] },
  {
    id: 'row-runs-avoided',
    edits: [
      [
        'random(PIECE_COLORS)',
        'cell.col > 1 && board[0][cell.col - 1] === board[0][cell.col - 2] ? (board[0][cell.col - 1] + 1 + random(6)) % 7 : random(7)',
      ],
    ],
  },
];
