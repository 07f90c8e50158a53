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
  { id: 'sixteen-rows-cleared', edits: [['game.tiles.flat()', 'game.tiles.slice(0, 16).flat()']] },
  {
    id: 'sixteen-columns-cleared',
    edits: [['game.tiles.flat()', 'game.tiles.flatMap((line) => line.slice(0, 16))']],
  },
  {
    id: 'first-digits-compared',
    edits: [
      [
        'picked.face === tiles[first.row][first.col].face',
        '`${picked.face}`[0] === `${tiles[first.row][first.col].face}`[0]',
      ],
    ],
  },
  {
    id: 'last-digits-compared',
    edits: [
      [
        'picked.face === tiles[first.row][first.col].face',
        'picked.face % 10 === tiles[first.row][first.col].face % 10',
      ],
    ],
  },
  {
    id: 'deal-draws-from-eight',
    edits: [['dealPairs(rows, cols, random)', 'dealPairs(rows, cols, (n) => random(Math.min(n, 8)))']],
  },
  {
    id: 'deal-reuses-one-draw',
    edits: [
      [
        'return { tiles: dealPairs(rows, cols, random)',
        'const draw = random(2 ** 32);\n  return { tiles: dealPairs(rows, cols, (n) => draw % n)',
      ],
    ],
  },
  {
    id: 'cells-compared-by-digits',
    edits: [
      [
        'const isMatch',
        'if (`${first.row}${first.col}` === `${cell.row}${cell.col}`) return game;\n  const isMatch',
      ],
    ],
  },
  {
    id: 'own-shuffle-swaps-with-any-position',
    edits: [
      [
        'return { tiles: dealPairs(rows, cols, random)',
        `const deck = dealPairs(rows, cols, () => 0).flat().toSorted((a, b) => a.face - b.face);
  deck.forEach((_, a) => { const b = random(deck.length); [deck[a], deck[b]] = [deck[b], deck[a]]; });
  const mixed = Array.from({ length: rows }, (_, r) => deck.slice(r * deck.length / rows, (r + 1) * deck.length / rows));
  return { tiles: mixed`,
      ],
    ],
  },
];
