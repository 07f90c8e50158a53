import type { WrongAnswer } from '@tilework/autograder/checks';

const IGNORED = "picked.state !== 'down'";

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  {
    id: 'same-deal-every-time',
    edits: [['dealPairs(rows, cols, random)', 'dealPairs(rows, cols, () => 0)']],
  },
  { id: 'four-rows-at-most', edits: [['dealPairs(rows,', 'dealPairs(Math.min(rows, 4),']] },
  { id: 'same-row-ignored', edits: [[IGNORED, `${IGNORED} || first?.row === cell.row`]] },
  { id: 'same-column-ignored', edits: [[IGNORED, `${IGNORED} || first?.col === cell.col`]] },
  { id: 'corner-taken-for-no-first', edits: [['first === null', '!first?.row && !first?.col']] },
  { id: 'face-zero-never-matches', edits: [['isMatch = picked', 'isMatch = picked.face !== 0 && picked']] },
  {
    id: 'eight-faces-at-most',
    edits: [
      [
        'picked.face === tiles[first.row][first.col].face',
        '(picked.face - tiles[first.row][first.col].face) % 8 === 0',
      ],
    ],
  },
  { id: 'emptied-face-lost', edits: [['...tiles[cell.row][cell.col], state', 'face: 0, state']] },
  { id: 'moves-stop-at-99', edits: [['moves + 1', 'Math.min(moves + 1, 99)']] },
  {
    id: 'last-row-unseen',
    edits: [['game.tiles.flat()', 'game.tiles.slice(0, Math.max(1, game.tiles.length - 1)).flat()']],
  },
  { id: 'sixteen-tiles-seen', edits: [['game.tiles.flat()', 'game.tiles.flat().slice(0, 16)']] },
  {
    id: 'pairs-fitted-to-examples',
    edits: [["=== 'empty');", "=== 'empty') && game.tiles.flat().length <= 4;"]],
  },
  {
    id: 'moves-taken-for-pairs',
    edits: [
      [
        "game.tiles.flat().every((tile) => tile.state === 'empty')",
        'game.moves >= game.tiles.flat().length / 2',
      ],
    ],
  },
];
