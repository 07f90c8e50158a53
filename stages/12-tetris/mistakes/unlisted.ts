import type { Edit, WrongAnswer } from '@tilework/autograder/checks';

const NEXT_SCAN = '    match = firstMatch(current, shapes);';

/** Skips the anchors for which `skip` holds, and goes back for them only when nothing else matches. */
function lateRestart(skip: string): Edit[] {
  return [
    ['shapes: readonly Shape[]): Match | null', 'shapes: readonly Shape[], last?: Cell): Match | null'],
    ['const anchor = { row, col };', `const anchor = { row, col };\n      if (last && (${skip})) continue;`],
    [NEXT_SCAN, 'match = firstMatch(current, shapes, match.anchor) ?? firstMatch(current, shapes);'],
  ];
}

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'three-cells-suffice', edits: [['anchor).every', 'anchor).slice(0, 3).every']] },
  {
    id: 'left-edge-wraps',
    edits: [['contains(field, cell) && field[cell.row][cell.col]', 'field[cell.row]?.at(cell.col)']],
  },
  { id: 'floor-not-tested', edits: [['contains(field, cell) && ', '']] },
  {
    id: 'empty-equals-colour-0',
    edits: [['field[cell.row][cell.col] === color', 'Number(field[cell.row][cell.col]) === color']],
  },
  { id: 'fifteen-shapes-at-most', edits: [['index < shapes.length', 'index < Math.min(15, shapes.length)']] },
  { id: 'width-of-the-game', edits: [['col < field[row].length', 'col < Math.min(6, field[row].length)']] },
  { id: 'height-of-the-game', edits: [['row >= 0; row--', 'row >= Math.max(0, field.length - 14); row--']] },
  {
    id: 'colour-0-stops-the-drop',
    edits: [['cell.row === 0', 'cell.row === 0 || !field[cell.row - 1][cell.col]']],
  },
  {
    id: 'only-one-drops',
    edits: [['removeElement(copiedDown, above)', 'withElement(copiedDown, above, null)']],
  },
  {
    id: 'right-to-left',
    edits: [
      ['let col = 0; col < field[row].length; col++', 'let col = field[row].length - 1; col >= 0; col--'],
    ],
  },
  {
    id: 'ten-matches-at-most',
    edits: [['while (match !== null)', 'while (match !== null && removed.length < 10)']],
  },
  { id: 'whole-passes', edits: lateRestart('row > last.row || (row === last.row && col <= last.col)') },
  { id: 'restarts-the-row', edits: lateRestart('row > last.row') },
  { id: 'restarts-the-column', edits: lateRestart('col < last.col') },
  {
    id: 'shapes-before-anchors',
    edits: [
      [
        'function firstMatch(',
        `function firstMatch(field: Field, shapes: readonly Shape[]): Match | null {
  const found = shapes.map((shape) => scan(field, [shape]));
  const shape = found.findIndex((match) => match !== null);
  return shape < 0 ? null : { shape, anchor: found[shape]!.anchor };
}

function scan(`,
      ],
    ],
  },
  {
    id: 'last-cell-for-anchor',
    edits: [['removed.push(match)', 'removed.push({ ...match, anchor: cells[3] })']],
  },
  {
    id: 'ten-columns-scanned',
    edits: [['col < field[row].length', 'col < Math.min(field[row].length, 10)']],
  },
  {
    id: 'as-many-matches-as-the-game-holds',
    edits: [['while (match !== null)', 'while (match !== null && removed.length < 21)']],
  },
  { id: 'sixteen-columns-match', edits: [['=> contains(', '=> cell.col < 16 && contains(']] },
  { id: 'one-index-skipped', edits: [['if (cellsOf(', 'if (index !== 13 && cellsOf(']] },
];
