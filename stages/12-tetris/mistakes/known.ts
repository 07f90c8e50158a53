import type { Edit, Mistake } from '@tilework/autograder/checks';

/** Adds `groupAt`, a flood fill that lists the touching cells of one colour from the top down. */
const FLOOD_FILL: Edit = [
  'export function removeAllTetris',
  `function groupAt(field: Field, start: Cell): Cell[] {
  const color = field[start.row][start.col];
  const group = color === null ? [] : [start];
  for (const cell of group) {
    for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const [row, col] = [cell.row + down, cell.col + right];
      const isNew = !group.some((other) => other.row === row && other.col === col);
      if (field[row]?.[col] === color && isNew) group.push({ row, col });
    }
  }
  return group.sort((a, b) => a.row - b.row);
}

export function removeAllTetris`,
];

export const mistakes: Mistake[] = [
  {
    id: 'empty-cells-match',
    in: ['foundTetris'],
    hint: 'four empty cells are equal, so they are taken for a match.',
    edits: [['if (color === null) return null;', '']],
    twin: [["typeof color === 'number'", 'color !== undefined']],
  },
  {
    id: 'colour-0-is-empty',
    in: ['foundTetris'],
    hint: 'colour 0 is taken for an empty cell, so its shapes never match. Only null is empty.',
    edits: [['color === null', '!color']],
    twin: [["typeof color === 'number'", 'Boolean(color)']],
  },
  {
    id: 'last-match-wins',
    in: ['foundTetris'],
    hint: 'the search goes on after a match, so the last matching shape is given and not the first.',
    edits: [
      ['let index = 0; index < shapes.length; index++', 'let index = shapes.length - 1; index >= 0; index--'],
    ],
    twin: [['shapes.findIndex', 'shapes.findLastIndex']],
  },
  {
    id: 'list-ignored',
    in: ['foundTetris'],
    hint: 'the standard shapes are searched, whatever list is passed in.',
    edits: [
      ['function cellsOf', "import { TETRIS_SHAPES } from '@tilework/engine';\n\nfunction cellsOf"],
      ['const color =', 'shapes = TETRIS_SHAPES;\n  const color ='],
    ],
    twin: [
      [
        'import type { Cell, Field, Match, Shape }',
        'import { type Cell, type Field, type Match, type Shape, TETRIS_SHAPES }',
      ],
      ['shapes.findIndex', 'TETRIS_SHAPES.findIndex'],
    ],
  },
  {
    id: 'nothing-drops',
    in: ['removeElement'],
    hint: 'the cell is emptied, but the elements above it stay where they were.',
    edits: [['if (cell.row === 0) return', 'return']],
    twin: [
      [
        'return without(field, [cell]);',
        'return field.map((line, r) => line.map((x, c) => (r === cell.row && c === cell.col ? null : x)));',
      ],
    ],
  },
  {
    id: 'top-cell-kept',
    in: ['removeElement'],
    hint: 'the top cell is never emptied, so a full column keeps its top element or gains a copy of it.',
    edits: [['return withElement(field, cell, null);', 'return field;']],
    twin: [['kept.pop() ?? null', 'kept.length > 0 ? kept.pop()! : field[0][col]']],
  },
  {
    id: 'shape-0-is-no-match',
    in: ['removeAllTetris'],
    hint: 'index 0 is taken for "no match", so the first shape of the list is never removed.',
    edits: [['if (shape !== null)', 'if (shape)']],
    twin: [['if (shape === null)', 'if (!shape)']],
  },
  {
    id: 'whole-group-removed',
    in: ['removeAllTetris'],
    hint: 'every touching element of the same colour goes with a match, though only the four of its shape should.',
    edits: [FLOOD_FILL, ['cellsOf(shapes[match.shape], match.anchor)', 'groupAt(current, match.anchor)']],
    twin: [FLOOD_FILL, ['without(field, cells);', 'without(field, groupAt(field, anchor));']],
  },
  {
    id: 'flood-fill',
    in: ['removeAllTetris'],
    hint: 'any four or more touching elements of one colour are removed, even when they make no shape in the list.',
    edits: [
      FLOOD_FILL,
      [
        'if (shape !== null) return { shape, anchor };',
        'if (groupAt(field, anchor).length >= 4) return { shape: shape ?? 0, anchor };',
      ],
      ['cellsOf(shapes[match.shape], match.anchor)', 'groupAt(current, match.anchor)'],
    ],
    twin: [
      FLOOD_FILL,
      [
        'foundTetris(field, anchor, shapes);',
        'groupAt(field, anchor).length < 4 ? null : Number(foundTetris(field, anchor, shapes));',
      ],
      [
        'shapes[shape].map(({ row, col }) => ({ row: anchor.row + row, col: anchor.col + col }))',
        'groupAt(field, anchor)',
      ],
    ],
  },
  {
    id: 'removed-from-the-bottom',
    in: ['removeAllTetris'],
    hint: 'a lower cell of the shape is removed first, which shifts the cells that are still to go, so the wrong elements vanish.',
    edits: [['of cells)', 'of cells.toReversed())']],
    twin: [['field = without(field, cells);', 'field = cells.reduceRight(removeElement, field);']],
  },
  {
    id: 'scanned-from-the-top',
    in: ['removeAllTetris'],
    hint: 'anchors are tried from the top row down, so a higher match goes before a lower one.',
    edits: [['let row = field.length - 1; row >= 0; row--', 'let row = 0; row < field.length; row++']],
    twin: [['field.length - 1 - Math.floor', 'Math.floor']],
  },
  {
    id: 'no-new-scan',
    in: ['removeAllTetris'],
    hint: 'the scan carries on after a removal and never goes back, so it misses a shape that the drop completes.',
    edits: [
      ['shapes: readonly Shape[]): Match | null', 'shapes: readonly Shape[], last?: Cell): Match | null'],
      [
        'const anchor = { row, col };',
        'const anchor = { row, col };\n      if (last && (row > last.row || (row === last.row && col <= last.col))) continue;',
      ],
      ['    match = firstMatch(current, shapes);', '    match = firstMatch(current, shapes, match.anchor);'],
    ],
    twin: [['step = -1;', '']],
  },
  {
    id: 'stops-after-one',
    in: ['removeAllTetris'],
    hint: 'only the first match is removed, and the field is not searched again.',
    edits: [['    match = firstMatch(current, shapes);', '    match = null;']],
    twin: [['step = -1;', 'break;']],
  },
  {
    id: 'newest-match-first',
    in: ['removeAllTetris'],
    hint: 'the right elements go, but the matches are listed backwards, with the last one first.',
    edits: [['removed.push(match)', 'removed.unshift(match)']],
    twin: [['return { removed, field };', 'return { removed: removed.reverse(), field };']],
  },
];
