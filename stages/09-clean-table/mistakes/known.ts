import type { Mistake } from '@tilework/autograder/checks';

const DROP_PIECES = 'dropInto(board, cell, random(PIECE_COLORS));';
const NEW_COLUMN = 'return [...fresh, ...kept];';

export const mistakes: Mistake[] = [
  {
    id: 'top-row-not-refilled',
    in: ['cleanTable'],
    hint: 'the top row gets a new piece only when something falls out of it, so a marked piece in row 0 stays.',
    edits: [[DROP_PIECES, `if (row > 0) ${DROP_PIECES}`]],
    twin: [[NEW_COLUMN, 'return marked.includes(true, 1) ? [...fresh, ...kept] : column;']],
  },
  {
    id: 'marks-stay-put',
    in: ['cleanTable'],
    hint: 'the pieces move down but their marks do not, so a second mark in the column removes the wrong piece.',
    edits: [['dropInto(marks, cell, false);', 'marks[row][cell.col] = false;']],
    twin: [
      [
        NEW_COLUMN,
        'return marked.reduceRight((now, isMarked, row) => (isMarked ? [random(7), ...now.toSpliced(row, 1)] : now), column);',
      ],
    ],
  },
  {
    id: 'row-not-looked-at-again',
    in: ['cleanTable'],
    hint: 'a marked piece drops into a cell that has just been cleaned, and that cell is never looked at again.',
    edits: [
      [
        'while (marks[row].includes(true)) {',
        'for (let col = 0; col < marks[row].length; col++) {\n      if (!marks[row][col]) continue;',
      ],
      ['col: marks[row].indexOf(true)', 'col'],
    ],
    twin: [
      [
        'const kept =',
        'for (let row = marked.length - 1; row > 0; row--) if (marked[row]) marked[row - 1] = false;\n    const kept =',
      ],
    ],
  },
  {
    id: 'marks-transposed',
    in: ['cleanTable'],
    hint: 'the marks are read with the column first and the row second.',
    edits: [
      [
        'selectionTable.map((line) => [...line])',
        'pieces.map((line, row) => line.map((_, col) => selectionTable[col][row]))',
      ],
    ],
    twin: [['selectionTable[row][col]', 'selectionTable[col][row]']],
  },
  {
    id: 'nothing-drops',
    in: ['cleanTable'],
    hint: 'each marked piece is replaced where it stands, so the pieces above it never drop.',
    edits: [
      [DROP_PIECES, 'board[row][cell.col] = random(PIECE_COLORS);'],
      ['dropInto(marks, cell, false);', 'marks[row][cell.col] = false;'],
    ],
    twin: [[NEW_COLUMN, 'return column.map((color, row) => (marked[row] ? fresh.pop() : color));']],
  },
  {
    id: 'removed-by-colour',
    in: ['cleanTable'],
    hint: 'a piece that is not marked vanishes when its column has a marked piece of the same colour. Pieces are removed by colour, and not by place.',
    edits: [
      [
        'selectionTable.map((line) => [...line])',
        'pieces.map((line) => line.map((color, col) => pieces.some((other, row) => selectionTable[row][col] && other[col] === color)))',
      ],
    ],
    twin: [
      ['(_, row) => !marked[row]', '(color) => !column.filter((_, row) => marked[row]).includes(color)'],
    ],
  },
  {
    id: 'pieces-rise',
    in: ['cleanTable'],
    hint: 'the pieces move up and the new ones arrive at the bottom. Row 0 is the top.',
    edits: [
      ['pieces.map((line) => [...line])', 'pieces.map((line) => [...line]).reverse()'],
      ['selectionTable.map((line) => [...line])', 'selectionTable.map((line) => [...line]).reverse()'],
      ['return board;', 'return board.reverse();'],
    ],
    twin: [[NEW_COLUMN, 'return [...kept, ...fresh];']],
  },
  {
    id: 'copied-from-the-top-down',
    in: ['cleanTable'],
    hint: 'the column is moved starting from its top, so the top piece is copied over every piece below it.',
    edits: [
      [
        DROP_PIECES,
        `for (let above = 1; above < row; above++) board[above][cell.col] = board[0][cell.col];\n      ${DROP_PIECES}`,
      ],
    ],
    twin: [
      [
        NEW_COLUMN,
        `marked.forEach((_, up) => {
          const row = marked.length - 1 - up;
          while (marked[row]) {
            column.fill(column[0], 0, row + 1)[0] = random(7);
            marked.splice(row, 1);
            marked.unshift(false);
          }
        });
        return column;`,
      ],
    ],
  },
  {
    id: 'red-taken-for-a-hole',
    in: ['cleanTable'],
    hint: 'red pieces vanish though they are not marked. Red is colour 0, so 0 cannot also stand for a hole.',
    edits: [
      [
        'selectionTable.map((line) => [...line])',
        'selectionTable.map((line, row) => line.map((mark, col) => mark || !pieces[row][col]))',
      ],
    ],
    twin: [
      [
        'column.filter((_, row) => !marked[row])',
        'column.map((color, row) => (marked[row] ? 0 : color)).filter(Boolean)',
      ],
    ],
  },
  {
    id: 'one-draw-for-every-hole',
    in: ['cleanTable'],
    hint: 'one drawn colour is used for several new pieces. Each hole needs a draw of its own.',
    edits: [
      ['const marks =', 'const color = random(PIECE_COLORS);\n  const marks ='],
      [DROP_PIECES, 'dropInto(board, cell, color);'],
    ],
    twin: [
      ['() => 6 - random(7)', '() => drawn'],
      ['const columns =', 'const drawn = 6 - random(7);\n  const columns ='],
    ],
  },
  {
    id: 'cleans-until-calm',
    in: ['cleanTable'],
    hint: 'the runs on the cleaned board are removed as well. They must stay, for the player to see and the next beat to score.',
    edits: [
      [
        '/** Moves everything',
        "import { processTable } from '@tilework/engine/process-table';\n/** Moves everything",
      ],
      [
        'return board;',
        'const again = processTable(board);\n  return again.flat().includes(true) ? cleanTable(board, again, random) : board;',
      ],
    ],
    twin: [
      [
        '/** Compacts',
        "import { findRuns, processTable } from '@tilework/engine/process-table';\n/** Compacts",
      ],
      [
        'return pieces.map((_, row) => columns.map((column) => column[row]));',
        `const after = pieces.map((_, row) => columns.map((column) => column[row]));
        return findRuns(after).length === 0 ? after : cleanTable(after, processTable(after), random);`,
      ],
    ],
  },
];
