import type { WrongAnswer } from '@tilework/autograder/checks';

const SAME = 'pieces[a.row][a.col] === pieces[b.row][b.col]';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'eight-rows-at-most', edits: [['row < pieces.length', 'row < Math.min(pieces.length, 8)']] },
  { id: 'eight-columns-at-most', edits: [['col < pieces[0].length', 'col < Math.min(pieces[0].length, 8)']] },
  {
    id: 'square-boards-only',
    edits: [['col < pieces[0].length', 'col < Math.min(pieces[0].length, pieces.length)']],
  },
  {
    id: 'greys-are-one-colour',
    edits: [[SAME, 'Math.min(pieces[a.row][a.col], 5) === Math.min(pieces[b.row][b.col], 5)']],
  },
  { id: 'dark-grey-never-runs', edits: [[SAME, `${SAME} && pieces[a.row][a.col] < 6`]] },
  { id: 'count-never-reset', edits: [['repeats + 1 : 0', 'repeats + 1 : repeats']] },
  {
    id: 'count-kept-between-lines',
    edits: [
      ['let repeats = 0;', ''],
      ['for (const { cells }', 'let repeats = 0;\n  for (const { cells }'],
      ['index + 1 - MIN_RUN', 'Math.max(0, index - 2)'],
    ],
  },
  {
    id: 'crossing-unmarks',
    edits: [['table[row][col] = true', 'table[row][col] = repeats > 2 || !table[row][col]']],
  },
  { id: 'marks-five-at-most', edits: [['repeats >= MIN_RUN - 1', 'repeats >= 2 && repeats < 5']] },
  { id: 'blank-is-undefined', edits: [['line.map(() => false)', 'new Array(line.length)']] },
  { id: 'length-eight-at-most', edits: [['length = next - first;', 'length = Math.min(next - first, 8);']] },
  { id: 'one-run-a-line', edits: [['first = next;', 'if (length >= MIN_RUN) break;\n      first = next;']] },
  {
    id: 'one-run-a-start',
    edits: [
      [
        'length >= MIN_RUN',
        'length >= MIN_RUN && !runs.some(({ start }) => start.row === cells[first].row && start.col === cells[first].col)',
      ],
    ],
  },
  { id: 'start-is-the-last-piece', edits: [['start: cells[first]', 'start: cells[next - 1]']] },
  { id: 'sixteen-rows-at-most', edits: [['row < pieces.length', 'row < Math.min(pieces.length, 16)']] },
  {
    id: 'sixteen-columns-at-most',
    edits: [['col < pieces[0].length', 'col < Math.min(pieces[0].length, 16)']],
  },
  { id: 'sixteen-runs-at-most', edits: [['return runs;', 'return runs.slice(0, 16);']] },
  {
    id: 'runs-kept-by-digits',
    edits: [
      [
        'return runs;',
        'return [...new Map(runs.map((r) => [`${r.direction}${r.start.row}${r.start.col}`, r])).values()];',
      ],
    ],
  },
  {
    id: 'marks-kept-by-digits',
    edits: [
      [
        'return table;',
        'const keys = table.flatMap((line, r) => line.map((mark, c) => mark && `${r}${c}`));\n  return table.map((line, r) => line.map((_, c) => keys.includes(`${r}${c}`)));',
      ],
    ],
  },
  {
    id: 'marks-numbered-by-sixteen',
    edits: [
      [
        'return table;',
        'const keys = table.flatMap((line, r) => line.map((mark, c) => mark && r * 16 + c));\n  return table.map((line, r) => line.map((_, c) => keys.includes(r * 16 + c)));',
      ],
    ],
  },
  {
    id: 'marks-held-in-32-bits',
    edits: [['return table;', 'return table.map((line) => line.map((mark, col) => mark && col < 32));']],
  },
];
