import type { WrongAnswer } from '@tilework/autograder/checks';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  {
    id: 'same-deal-every-time',
    edits: [['dealPairs(rows, cols, random)', 'dealPairs(rows, cols, () => 0)']],
  },
  {
    id: 'only-four-tiles-shuffled',
    edits: [['dealPairs(rows, cols, random)', 'dealPairs(rows, cols, (n) => (n > 4 ? n - 1 : random(n)))']],
  },
  { id: 'deal-on-its-side', edits: [['dealPairs(rows, cols, random)', 'dealPairs(cols, rows, random)']] },
  { id: 'newest-pick-first', edits: [['[...game.picked, cell]', '[cell, ...game.picked]']] },
  {
    id: 'face-0-never-matches',
    edits: [['first.face !== second.face', '!first.face || first.face !== second.face']],
  },
  { id: 'win-seen-in-first-row', edits: [['tiles.flat().some', 'tiles[0].some']] },
  { id: 'win-seen-in-twenty-tiles', edits: [['tiles.flat().some', 'tiles.flat().slice(0, 20).some']] },
  {
    id: 'win-counted-in-moves',
    edits: [["anyDown ? 'picking'", "moves < tiles.flat().length / 2 ? 'picking'"]],
  },
  { id: 'misses-are-free', edits: [['waitMs: MISS_MS, moves', 'waitMs: MISS_MS, moves: game.moves']] },
  { id: 'lock-lifts-early', edits: [["game.phase !== 'picking'", 'game.waitMs >= 1']] },
  { id: 'time-rounded', edits: [['game.waitMs - ms', 'Math.round(game.waitMs - ms)']] },
  { id: 'no-time-taken-for-a-frame', edits: [['game.waitMs - ms', 'game.waitMs - (ms || 16)']] },
  {
    id: 'wait-starts-afresh',
    edits: [['game.waitMs - ms', "(game.phase === 'preview' ? PREVIEW_MS : MISS_MS) - ms"]],
  },
  { id: 'wait-left-negative', edits: [['picked: [], waitMs: 0', 'picked: [], waitMs']] },
  {
    id: 'deal-draws-from-eight',
    edits: [['dealPairs(rows, cols, random)', 'dealPairs(rows, cols, (n) => random(Math.min(n, 8)))']],
  },
  {
    id: 'last-digits-compared',
    edits: [['first.face !== second.face', 'first.face % 10 !== second.face % 10']],
  },
  {
    id: 'cells-numbered-by-ten',
    edits: [
      [
        'tiles = flipAt(tiles, cell);',
        'tiles = tiles.map((line, r) => line.map((t, c) => (r * 10 + c === cell.row * 10 + cell.col ? flip(t) : t)));',
      ],
    ],
  },
  { id: 'time-cut-to-32-bits', edits: [['game.waitMs - ms', 'game.waitMs - (ms % 2 ** 32)']] },
  {
    id: 'sixteen-columns-win',
    edits: [['tiles.flat().some', 'tiles.flatMap((line) => line.slice(0, 16)).some']],
  },
  {
    id: 'wait-rounded-to-hundredths',
    edits: [['game.waitMs - ms', 'Math.round((game.waitMs - ms) * 100) / 100']],
  },
  {
    id: 'own-shuffle-swaps-with-any-position',
    edits: [
      [
        'const tiles = flipAll(dealPairs(rows, cols, random));',
        `const deck = dealPairs(rows, cols, () => 0).flat().toSorted((a, b) => a.face - b.face);
  deck.forEach((_, a) => { const b = random(deck.length); [deck[a], deck[b]] = [deck[b], deck[a]]; });
  const mixed = Array.from({ length: rows }, (_, r) => deck.slice(r * deck.length / rows, (r + 1) * deck.length / rows));
  const tiles = flipAll(mixed);`,
      ],
    ],
  },
];
