import type { Edit, WrongAnswer } from '@tilework/autograder/checks';

const COPY = 'const result = [...items];';

/** Puts other code in place of the shuffle's loop. */
const instead = (code: string): Edit[] => [[COPY, `${COPY}\n  ${code}\n  return result;`]];

const randomSwaps = (count: string): Edit[] =>
  instead(`for (let swap = 0; result.length > 1 && swap < ${count}; swap++) {
    const [a, b] = [random(result.length), random(result.length)];
    [result[a], result[b]] = [result[b], result[a]];
  }`);

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'only-cut', edits: instead('result.push(...result.splice(0, random(result.length || 1)));') },
  { id: 'one-swap-an-item', edits: randomSwaps('result.length') },
  { id: 'fifty-swaps', edits: randomSwaps('50') },
  {
    id: 'sorted-by-small-keys',
    edits: instead(
      'return result.map((item) => ({ item, key: random(10) })).sort((a, b) => a.key - b.key).map(({ item }) => item);',
    ),
  },
  {
    id: 'one-draw-reused',
    edits: [
      [COPY, `${COPY}\n  const draw = random(2 ** 32);`],
      ['random(last + 1)', 'draw % (last + 1)'],
    ],
  },
  { id: 'draw-from-sixteen', edits: [['random(last + 1)', 'random(Math.min(last + 1, 16))']] },
  { id: 'twenty-items-at-most', edits: [['result.length - 1;', 'Math.min(result.length, 20) - 1;']] },
  {
    id: 'first-order-refused',
    edits: [
      [
        'return result;',
        'return new Set(items).size > 3 && result.every((item, i) => item === items[i]) ? shuffle(items, random) : result;',
      ],
    ],
  },
  { id: 'repeats-dropped', edits: [['[...items]', '[...new Set(items)]']] },
  { id: 'falsy-items-dropped', edits: [['return result;', 'return result.filter(Boolean);']] },
  {
    id: 'eight-faces-at-most',
    edits: [['shuffle(deck,', 'shuffle(deck.map((t) => ({ ...t, face: t.face % 8 })),']],
  },
  {
    id: 'large-deals-half-shuffled',
    edits: [['shuffle(deck, random)', '[...shuffle(deck.slice(0, 16), random), ...deck.slice(16)]']],
  },
  {
    id: 'deal-swaps-with-any-position',
    edits: [
      [
        'return createBoard(rows, cols, shuffle(deck, random));',
        `for (let a = 0; a < cells; a++) {
    const b = random(cells);
    [deck[a], deck[b]] = [deck[b], deck[a]];
  }
  return createBoard(rows, cols, deck);`,
      ],
    ],
  },
  {
    id: 'rows-then-each-row',
    edits: [
      [
        'createBoard(rows, cols, shuffle(deck, random))',
        'shuffle(createBoard(rows, cols, deck), random).map((row) => shuffle(row, random))',
      ],
    ],
  },
  {
    id: 'partners-kept-apart',
    edits: [
      [
        'return createBoard(rows, cols, shuffle(deck, random));',
        `const mixed = shuffle(deck, random);
  const touch = cells > 4 && mixed.some((tile, i) => tile.face === mixed[i + 1]?.face);
  return touch ? dealPairs(rows, cols, random) : createBoard(rows, cols, mixed);`,
      ],
    ],
  },
  { id: 'plain-error', edits: [['new RangeError', 'new Error']] },
];
