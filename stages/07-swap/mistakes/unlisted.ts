import type { WrongAnswer } from '@tilework/autograder/checks';

const DRAW = 'pieces.push(random(PIECE_COLORS));';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'red-twice-as-likely', edits: [[DRAW, 'pieces.push(random(8) % 7);']] },
  { id: 'remainder-of-a-hundred', edits: [[DRAW, 'pieces.push(random(100) % 7);']] },
  { id: 'rounded-draw', edits: [[DRAW, 'pieces.push(Math.round(random(600) / 100));']] },
  { id: 'red-never-dealt', edits: [[DRAW, 'pieces.push(random(6) + 1);']] },
  { id: 'first-piece-fixed', edits: [[DRAW, 'pieces.push(index === 0 && rows > 2 ? 3 : random(7));']] },
  { id: 'only-64-draws', edits: [[DRAW, 'pieces.push(index < 64 ? random(7) : 0);']] },
  {
    id: 'row-runs-avoided',
    edits: [
      [
        DRAW,
        `const color = random(7);
      const makesRun = index % cols > 1 && pieces[index - 1] === color && pieces[index - 2] === color;
      pieces.push(makesRun ? (color + 1 + random(6)) % 7 : color);`,
      ],
    ],
  },
  {
    id: 'dealt-from-a-bag',
    edits: [
      [
        'const pieces: Color[] = [];',
        'const pieces: Color[] = [];\n  const bag = Array.from({ length: Math.ceil((rows * cols) / 7) * 7 }, (_, i) => i % 7);',
      ],
      [DRAW, 'pieces.push(bag.splice(random(bag.length), 1)[0]);'],
    ],
  },
  {
    id: 'cells-numbered-eight-wide',
    edits: [
      ['rowsApart + colsApart === 1', '[1, 8].includes(Math.abs((a.row - b.row) * 8 + a.col - b.col))'],
    ],
  },
  { id: 'neighbours-on-eight-rows', edits: [['colsApart === 1', 'colsApart === 1 && b.row < 8']] },
  { id: 'rows-shared-with-the-argument', edits: [['board.map((line) => [...line])', '[...board] as T[][]']] },
  { id: 'only-neighbours-swap', edits: [['return copy;', 'return areAdjacent(a, b) ? copy : board;']] },
  {
    id: 'null-never-moves',
    edits: [['= board[b.row][b.col];', '= board[b.row][b.col] ?? board[a.row][a.col];']],
  },
  {
    id: 'equal-pieces-stay-selected',
    edits: [
      [
        'cell), selected: null }',
        'cell), selected: pieces[cell.row][cell.col] === pieces[selected.row][selected.col] ? cell : null }',
      ],
    ],
  },
  {
    id: 'red-cannot-be-selected',
    edits: [['selected: cell }', 'selected: pieces[cell.row][cell.col] ? cell : null }']],
  },
  {
    id: 'last-piece-repeats-the-first',
    edits: [
      ['random(PIECE_COLORS)', 'rows > 1 && cols > 1 && index === rows * cols - 1 ? pieces[0] : random(7)'],
    ],
  },
  {
    id: 'columns-repeat-after-eight',
    edits: [['random(PIECE_COLORS)', 'index % cols >= 8 ? pieces[index - 8] : random(7)']],
  },
  {
    id: 'rows-repeat-after-eight',
    edits: [['random(PIECE_COLORS)', 'index >= 8 * cols ? pieces[index - 8 * cols] : random(7)']],
  },
  {
    id: 'cells-compared-by-digits',
    edits: [['return copy;', 'return `${a.row}${a.col}` === `${b.row}${b.col}` ? board : copy;']],
  },
  {
    id: 'cells-numbered-by-eight',
    edits: [['return copy;', 'return a.row * 8 + a.col === b.row * 8 + b.col ? board : copy;']],
  },
  {
    id: 'clicks-wrap-round-a-row',
    edits: [
      [
        'if (areAdjacent(selected, cell))',
        'const apart = (selected.row - cell.row) * pieces[0].length + selected.col - cell.col;\n  if (areAdjacent(selected, cell) || Math.abs(apart) === 1)',
      ],
    ],
  },
  {
    id: 'sixteen-rows-selected',
    edits: [['if (selected === null)', 'if (cell.row > 15) return table;\n  if (selected === null)']],
  },
];
