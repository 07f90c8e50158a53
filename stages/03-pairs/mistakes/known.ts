import type { Mistake } from '@tilework/autograder/checks';

const SWAP = '[result[last], result[chosen]] = [result[chosen], result[last]];';
const LOOP = 'let last = result.length - 1; last > 0; last--';
const TWIN_DRAW = 'i + random(deck.length - i)';

// These two slips each behave differently according to the loop or the deck around them.
const ANY_POSITION =
  'each item is exchanged with any place in the list, settled places included, which favours some orders.';
const NOT_SHUFFLED =
  'every deal is the deck in its first order. shuffle returns a new list and leaves its argument alone, so the deal has to use what it returns.';

export const mistakes: Mistake[] = [
  {
    id: 'random-comparator',
    in: ['shuffle'],
    hint: 'the orders come up as they do when a list is sorted by coin tosses. A sort asks too few questions to give every order the same chance.',
    edits: [
      [
        'const result = [...items];',
        'const result = [...items];\n  return result.sort(() => random(2) - 0.5);',
      ],
    ],
    twin: [
      [
        'const deck = items.slice();',
        'const deck = items.toSorted(() => (random(100) < 50 ? 1 : -1));\n  return deck;',
      ],
    ],
  },
  {
    id: 'never-stays-in-place',
    in: ['shuffle'],
    hint: 'no item ever stays where it was, because the draw leaves out the place that is being settled. random(n) never gives n.',
    edits: [['random(last + 1)', 'random(last)']],
    twin: [
      ['i < deck.length;', 'i < deck.length - 1;'],
      [TWIN_DRAW, 'i + 1 + random(deck.length - i - 1)'],
    ],
  },
  {
    id: 'swaps-with-any-position',
    in: ['shuffle'],
    hint: ANY_POSITION,
    edits: [
      [LOOP, 'let last = 0; last < result.length; last++'],
      ['random(last + 1)', 'random(result.length)'],
    ],
    twin: [[TWIN_DRAW, 'random(deck.length)']],
  },
  {
    id: 'swaps-backwards-with-any-position',
    in: ['shuffle'],
    hint: ANY_POSITION,
    edits: [
      ['last > 0', 'last >= 0'],
      ['random(last + 1)', 'random(result.length)'],
    ],
    twin: [
      ['let i = 0; i < deck.length; i++', 'const i of [...deck.keys()].reverse()'],
      [TWIN_DRAW, 'random(deck.length)'],
    ],
  },
  {
    id: 'draw-never-narrows',
    in: ['shuffle'],
    hint: ANY_POSITION,
    edits: [['random(last + 1)', 'random(result.length)']],
    twin: [
      ['let i = 0; i < deck.length; i++', 'const i of [...deck.keys()].slice(1).reverse()'],
      [TWIN_DRAW, 'random(deck.length)'],
    ],
  },
  {
    id: 'any-position-and-stops-early',
    in: ['shuffle'],
    hint: ANY_POSITION,
    edits: [
      [LOOP, 'let last = 0; last < result.length - 1; last++'],
      ['random(last + 1)', 'random(result.length)'],
    ],
    twin: [
      ['i < deck.length;', 'i < deck.length - 1;'],
      [TWIN_DRAW, 'random(deck.length)'],
    ],
  },
  {
    id: 'order-never-changes',
    in: ['shuffle'],
    hint: 'the items always come back in the order in which they came. Either the loop never runs, or its exchange has no effect, or another list is returned.',
    edits: [[SWAP, 'result[last], result[chosen] = result[chosen], result[last];']],
    twin: [['i < deck.length;', 'i < deck.lenght;']],
  },
  {
    id: 'first-item-never-moves',
    in: ['shuffle'],
    hint: 'the first item never moves, because no draw gives place 0. random(n) starts at 0, and 1 added to its result starts at 1.',
    edits: [['random(last + 1)', 'random(last) + 1']],
    twin: [['let i = 0;', 'let i = 1;']],
  },
  {
    id: 'draw-rounded',
    in: ['shuffle'],
    hint: 'the first and the last place are drawn half as often as the others, as happens when a fraction is rounded. random(n) already gives a whole number.',
    edits: [['random(last + 1)', 'Math.round((random(10000) / 10000) * last)']],
    twin: [
      ['let i = 0; i < deck.length; i++', 'const i of [...deck.keys()].reverse()'],
      [TWIN_DRAW, 'Math.round((i * random(2 ** 20)) / 2 ** 20)'],
    ],
  },
  {
    id: 'any-item-moved-to-the-end',
    in: ['shuffle'],
    hint: 'an item is taken from anywhere and put at the end, over and over. Items that were moved can be drawn again, and the others keep their order.',
    edits: [
      ['last > 0', 'last >= 0'],
      [SWAP, 'result.push(...result.splice(random(result.length), 1));'],
    ],
    twin: [
      [
        'return deck;',
        'return items.reduce((pile) => [...pile.splice(random(pile.length), 1), ...pile.toReversed()].reverse(), [...items]);',
      ],
    ],
  },
  {
    id: 'swap-loses-an-item',
    in: ['shuffle'],
    hint: 'an exchange writes over one item before it has been saved, so that item is lost and the other appears twice.',
    edits: [
      [LOOP, 'let last = 0; last < result.length; last++'],
      ['random(last + 1)', 'last + random(result.length - last)'],
      [SWAP, 'result[last] = result[chosen];\n    result[chosen] = result[last];'],
    ],
    twin: [['const saved = deck[i];', 'const saved = deck[j];']],
  },
  {
    id: 'counter-never-changes',
    in: ['shuffle'],
    hint: 'the loop never gets closer to its end, because its counter does not change.',
    edits: [['last > 0; last--', 'last > 0; last - 1']],
    twin: [['i < deck.length; i++', 'i < deck.length; ']],
  },
  {
    id: 'shuffled-in-place',
    in: ['shuffle'],
    hint: 'the list that you were given is shuffled itself. A second name for an array is not a copy of it.',
    edits: [['[...items]', 'items as T[]']],
    twin: [['items.slice()', 'items as T[]']],
  },
  {
    id: 'shuffle-not-used',
    in: ['dealPairs'],
    hint: NOT_SHUFFLED,
    edits: [
      [
        'return createBoard(rows, cols, shuffle(deck, random));',
        'shuffle(deck, random);\n  return createBoard(rows, cols, deck);',
      ],
    ],
    twin: [['shuffle(faces, random)', 'faces']],
  },
  {
    id: 'shuffle-of-two-halves-not-used',
    in: ['dealPairs'],
    hint: NOT_SHUFFLED,
    edits: [['shuffle(deck, random)', '[0, 1].flatMap((half) => deck.filter((_, i) => i % 2 === half))']],
    twin: [
      ['index >> 1', 'index % ((rows * cols) / 2)'],
      ['shuffle(faces, random)', 'faces'],
    ],
  },
  {
    id: 'halves-shuffled-apart',
    in: ['dealPairs'],
    hint: 'each half of the board gets one tile of every face, so partners never lie in the same half. The two sets are shuffled apart.',
    edits: [
      [
        'shuffle(deck, random)',
        '[0, 1].flatMap((half) => shuffle(deck.filter((_, i) => i % 2 === half), random))',
      ],
    ],
    twin: [
      [
        'shuffle(faces, random)',
        '[...shuffle([...new Set(faces)], random), ...shuffle([...new Set(faces)], random)]',
      ],
    ],
  },
  {
    id: 'only-rows-shuffled',
    in: ['dealPairs'],
    hint: 'whole rows change places, but the tiles within a row stay together. The deck is laid out before it is shuffled.',
    edits: [
      ['createBoard(rows, cols, shuffle(deck, random))', 'shuffle(createBoard(rows, cols, deck), random)'],
    ],
    twin: [
      [
        'shuffle(faces, random)',
        'shuffle(Array.from({ length: rows }, () => faces.splice(0, cols)), random).flat()',
      ],
    ],
  },
  {
    id: 'faces-start-at-one',
    in: ['dealPairs'],
    hint: 'the faces are counted from 1, and the first face is 0.',
    edits: [['let face = 0; face < cells / 2', 'let face = 1; face <= cells / 2']],
    twin: [['index >> 1', 'Math.ceil((index + 1) / 2)']],
  },
  {
    id: 'odd-side-refused',
    in: ['dealPairs'],
    hint: 'a board is refused when either side is odd, though one even side is enough to make the number of cells even.',
    edits: [['cells % 2 !== 0', 'rows % 2 !== 0 || cols % 2 !== 0']],
    twin: [['=== 1 && cols', '=== 1 || cols']],
  },
];
