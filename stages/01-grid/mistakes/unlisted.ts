import type { WrongAnswer } from '@tilework/autograder/checks';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'whole-rows-allowed', edits: [['items.length !== rows * cols', 'items.length % cols !== 0']] },
  { id: 'plain-error', edits: [['new RangeError', 'new Error']] },
  { id: 'falsy-items-dropped', edits: [['start + cols)', 'start + cols).filter(Boolean)']] },
  { id: 'ten-rows-at-most', edits: [['row < rows; row++', 'row < Math.min(rows, 10); row++']] },
  { id: 'square-boards-only', edits: [['board[0].length', 'board.length']] },
  { id: 'left-edge-open', edits: [['cell.col >= 0 && ', '']] },
  { id: 'only-minus-one', edits: [['cell.row >= 0', 'cell.row !== -1']] },
  { id: 'only-one-past-the-end', edits: [['cell.col < cols', 'cell.col !== cols']] },
  { id: 'negative-left-refused', edits: [['x = left', 'x = Math.max(left, 0)']] },
  { id: 'gap-fitted-to-examples', edits: [['(width + gap)', '(width + 4)']] },
  { id: 'no-gap-taken-for-default', edits: [['(height + gap)', '(height + (gap || 5))']] },
  { id: 'sixteen-rows-at-most', edits: [['row < rows; row++', 'row < Math.min(rows, 16); row++']] },
  { id: 'sixteen-columns-at-most', edits: [['start + cols', 'start + Math.min(cols, 16)']] },
  { id: 'sixteen-columns-contained', edits: [['board[0].length', 'Math.min(board[0].length, 16)']] },
  { id: 'one-column-left-out', edits: [['cell.col >= 0', 'cell.col !== 6 && cell.col >= 0']] },
  { id: 'one-row-left-out', edits: [['cell.row >= 0', 'cell.row !== 13 && cell.row >= 0']] },
  { id: 'row-cut-to-32-bits', edits: [['cell.row < rows', '(cell.row | 0) < rows']] },
  {
    id: 'rows-compared-as-text',
    edits: [['cell.row < rows', 'cell.row < rows && `${cell.row}` < `${rows}`']],
  },
];
