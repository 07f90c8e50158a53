import type { WrongAnswer } from '@tilework/autograder/checks';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'four-rows-at-most', edits: [['row < layout.rows', 'row < Math.min(layout.rows, 4)']] },
  { id: 'ten-columns-at-most', edits: [['col < layout.cols', 'col < Math.min(layout.cols, 10)']] },
  { id: 'square-layouts-only', edits: [['row < layout.rows', 'row < layout.cols']] },
  { id: 'point-rounded', edits: [['cell), point)', 'cell), { x: Math.round(point.x), y: point.y })']] },
  { id: 'point-truncated', edits: [['cell), point)', 'cell), { x: point.x, y: Math.trunc(point.y) })']] },
  { id: 'last-pixel-lost', edits: [['point.x < rect.x + rect.width', 'point.x <= rect.x + rect.width - 1']] },
  { id: 'negative-points-refused', edits: [['across && down', 'across && down && point.x >= 0']] },
  { id: 'zero-taken-for-no-point', edits: [['across && down', 'across && down && point.y !== 0']] },
  {
    id: 'off-the-surface-refused',
    edits: [['across && down', 'across && down && point.x < 400 && point.y < 300']],
  },
  { id: 'face-zero-stays', edits: [["tile.state === 'empty'", "tile.state === 'empty' || !tile.face"]] },
  { id: 'eight-faces-at-most', edits: [['{ ...tile, state', '{ face: tile.face % 8, state']] },
  {
    id: 'first-equal-tile-flipped',
    edits: [
      [
        'copy[cell.row][cell.col] =',
        'copy[cell.row][copy[cell.row].findIndex((t) => t.face === tiles[cell.row][cell.col].face)] =',
      ],
    ],
  },
  { id: 'large-boards-cut', edits: [['[...row]', 'row.slice(0, 8)']] },
  { id: 'sixteen-rows-searched', edits: [['row < layout.rows', 'row < Math.min(layout.rows, 16)']] },
  { id: 'sixteen-columns-searched', edits: [['col < layout.cols', 'col < Math.min(layout.cols, 16)']] },
  {
    id: 'cells-numbered-by-sixteen',
    edits: [
      [
        'return copy;',
        'return tiles.map((line, r) => line.map((t, c) => (r * 16 + c === cell.row * 16 + cell.col ? flip(t) : t)));',
      ],
    ],
  },
  { id: 'sixteen-rows-copied', edits: [['return copy;', 'return copy.slice(0, 16);']] },
];
