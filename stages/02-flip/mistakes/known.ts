import type { Edit, Mistake } from '@tilework/autograder/checks';

const FLIP_ONE = 'copy[cell.row][cell.col] = flip(tiles[cell.row][cell.col]);';
const TWIN_FLIP_ONE = 'tiles.with(row, tiles[row].with(col, flip(tiles[row][col])))';

/** Finds the cell by division, which leaves the edges of the board to the given condition. */
function byDivision(offBoard: string): Edit {
  const start = 'export function cellAt(layout: Layout, point: Point): Cell | null {';
  return [
    start,
    `${start}
  const [dx, dy] = [point.x - layout.left, point.y - layout.top];
  const [stepX, stepY] = [layout.width + layout.gap, layout.height + layout.gap];
  if (${offBoard} || dx % stepX >= layout.width || dy % stepY >= layout.height) return null;
  return { row: Math.floor(dy / stepY), col: Math.floor(dx / stepX) };`,
  ];
}

export const mistakes: Mistake[] = [
  {
    id: 'both-edges-count',
    in: ['cellAt'],
    hint: "a tile's right and bottom edges count as part of it, so where tiles touch, the wrong one gets the point.",
    edits: [
      ['point.x < rect.x', 'point.x <= rect.x'],
      ['point.y < rect.y', 'point.y <= rect.y'],
    ],
    twin: [
      [
        'if (index < 0) return',
        'if (gap === 0 && within === 0 && index > 0 && index <= count) return index - 1;\n  if (index < 0) return',
      ],
      ['within < size', 'within <= size'],
    ],
  },
  {
    id: 'no-edge-counts',
    in: ['cellAt'],
    hint: "a point exactly on a tile's left or top edge is turned away, though those two edges belong to the tile.",
    edits: [
      ['point.x >= rect.x', 'point.x > rect.x'],
      ['point.y >= rect.y', 'point.y > rect.y'],
    ],
    twin: [['within < size', 'within !== 0 && within < size']],
  },
  {
    id: 'gap-counts-as-tile',
    in: ['cellAt'],
    hint: 'the gap after a tile counts as part of that tile.',
    edits: [
      [
        'tileRect(layout, cell)',
        'tileRect({ ...layout, width: layout.width + layout.gap, height: layout.height + layout.gap, gap: 0 }, cell)',
      ],
    ],
    twin: [['within < size ? index : undefined', 'index']],
  },
  {
    id: 'no-range-check',
    in: ['cellAt'],
    hint: 'the row and column are worked out but never held against the size of the board, so a point outside it gives a cell that does not exist.',
    edits: [byDivision('false')],
    twin: [
      ['if (index < 0) return undefined;', ''],
      ['if (index >= count) return undefined;', ''],
    ],
  },
  {
    id: 'margin-gives-a-cell',
    in: ['cellAt'],
    hint: 'a point above or to the left of the board gives a negative row or column.',
    edits: [byDivision('dx >= layout.cols * stepX || dy >= layout.rows * stepY')],
    twin: [['if (index < 0) return undefined;', '']],
  },
  {
    id: 'tiles-never-end',
    in: ['cellAt'],
    hint: 'the tiles seem to go on for ever to the right and downwards: nothing stops at the last row and column.',
    edits: [byDivision('dx < 0 || dy < 0')],
    twin: [['if (index >= count) return undefined;', '']],
  },
  {
    id: 'row-and-col-exchanged',
    in: ['cellAt'],
    hint: 'the right tile is found, but its row and column are exchanged. x decides the column, and y the row.',
    edits: [['return cell;', 'return { row: col, col: row };']],
    twin: [['{ col, row }', '{ col: row, row: col }']],
  },
  {
    id: 'empty-turns-up',
    in: ['flip', 'flipAt'],
    hint: 'every tile that is not up is turned up, so an empty tile comes back into play.',
    edits: [["if (tile.state === 'empty') return tile;", '']],
    twin: [["empty: 'empty'", "empty: 'up'"]],
  },
  {
    id: 'empty-turns-down',
    in: ['flip', 'flipAt'],
    hint: 'every tile that is not down is turned down, so an empty tile comes back into play.',
    edits: [["'empty') return tile;", "'empty') return { ...tile, state: 'down' };"]],
    twin: [["empty: 'empty'", "empty: 'down'"]],
  },
  {
    id: 'flipped-twice',
    in: ['flip', 'flipAt'],
    hint: 'a tile that is up stays up. Either nothing turns it down, or a second test turns it straight back.',
    edits: [["tile.state === 'up' ? 'down' : 'up'", "'up'"]],
    twin: [["up: 'down'", "up: 'up'"]],
  },
  {
    id: 'row-and-column-flip',
    in: ['flipAt'],
    hint: 'a tile is flipped when either its row or its column is right, so a whole cross turns over.',
    edits: [
      [
        FLIP_ONE,
        `for (const line of copy) line[cell.col] = flip(line[cell.col]);
  copy[cell.row] = tiles[cell.row].map(flip);`,
      ],
    ],
    twin: [
      [TWIN_FLIP_ONE, 'tiles.map((line, r) => line.map((t, c) => (r !== row && c !== col ? t : flip(t))))'],
    ],
  },
  {
    id: 'rows-shared-with-the-argument',
    in: ['flipAt'],
    hint: 'the tile is written into a row of the board that you were given. Copying the list of rows does not copy the rows.',
    edits: [['tiles.map((row) => [...row])', '[...tiles] as Tile[][]']],
    twin: [[TWIN_FLIP_ONE, 'tiles.with(row, Object.assign(tiles[row], { [col]: flip(tiles[row][col]) }))']],
  },
];
