// The versions of findGroup that your tests are run on. Each is this text, with a few words replaced.
import type { Edit } from '@tilework/autograder/checks';

const SOURCE = `(pieces, cell) => {
  const at = (row, col) => pieces[row]?.[col];
  const color = at(cell.row, cell.col);
  if (color === undefined) return [];
  const group = [{ row: cell.row, col: cell.col }];
  const seen = new Set([cell.row + ',' + cell.col]);
  for (const from of group) {
    for (const [down, across] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const row = from.row + down, col = from.col + across;
      if (seen.has(row + ',' + col) || at(row, col) !== color) continue;
      seen.add(row + ',' + col);
      group.push({ row, col });
    }
  }
  return group;
}`;

export function version(...edits: Edit[]): string {
  return edits.reduce((text, [find, replacement]) => text.replace(find, replacement), SOURCE);
}

/** All of these keep the rules. They differ in the order of the cells. */
export const RIGHT = [
  version(),
  version(['return group;', 'return group.reverse();']),
  version([
    'return group;',
    'return group.sort((a, b) => (a.row + a.col) % 2 - (b.row + b.col) % 2 || b.col - a.col);',
  ]),
];
