import type { Board, Cell, Color } from '../types.ts';

const STEPS = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

/** The cell, and every cell that steps between adjacent pieces of its colour can reach. Off the board, there are none. */
export function findGroup(pieces: Board<Color>, cell: Cell): Cell[] {
  const color = pieces[cell.row]?.[cell.col];
  if (color === undefined) return [];
  const group = [{ row: cell.row, col: cell.col }];
  // The loop also visits the cells that it adds.
  for (const from of group) {
    for (const [down, across] of STEPS) {
      const next = { row: from.row + down, col: from.col + across };
      const isListed = group.some(({ row, col }) => row === next.row && col === next.col);
      if (!isListed && pieces[next.row]?.[next.col] === color) group.push(next);
    }
  }
  return group;
}
