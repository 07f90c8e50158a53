import type { Mistake } from '@tilework/autograder/checks';

const COLORS = '[random(ELEMENT_COLORS), random(ELEMENT_COLORS)]';

export const mistakes: Mistake[] = [
  {
    id: 'right-of-middle',
    in: ['spawnPair'],
    hint: 'on a field of even width the pair starts right of the middle, one column too far.',
    edits: [['(field[0].length - 1) / 2', 'field[0].length / 2']],
    twin: [['Math.ceil(field[0].length / 2) - 1', 'field[0].length >> 1']],
  },
  {
    id: 'one-draw-for-both',
    in: ['spawnPair'],
    hint: 'one draw is used for both elements, so they always have the same colour.',
    edits: [
      ['const pair: Pair =', 'const color = random(ELEMENT_COLORS);\n  const pair: Pair ='],
      [COLORS, '[color, color]'],
    ],
    twin: [['both >> 2', 'both % 4']],
  },
  {
    id: 'only-top-row-tested',
    in: ['spawnPair'],
    hint: 'only the top row is looked at, so a new pair can start with its pivot inside an element.',
    edits: [['fits(field, pair) ? pair', 'isFree(field, partnerOf(pair)) ? pair']],
    twin: [['field[1][col]', 'field[0][col]']],
  },
  {
    id: 'colour-0-is-free',
    in: ['spawnPair', 'movePair', 'rotatePair'],
    hint: 'a cell that holds colour 0 is taken for a free one. Only null is free.',
    edits: [['field[cell.row][cell.col] === null', '!field[cell.row][cell.col]']],
    twin: [
      ['field[row]?.[col] !== null', 'field[row]?.[col] === undefined || field[row][col]'],
      ["typeof field[1][col] === 'number'", 'field[1][col]'],
    ],
  },
  {
    id: 'only-pivot-tested',
    in: ['movePair'],
    hint: 'only the pivot is tested, so the partner can go through a wall or into an element.',
    edits: [[' && isFree(field, partnerOf(pair))', '']],
    twin: [['of elementsOf(pair))', 'of elementsOf(pair).slice(0, 1))']],
  },
  {
    id: 'blocked-pair-stays',
    in: ['movePair', 'rotatePair'],
    hint: 'a pair that is blocked comes back unchanged. The game needs null, or it cannot tell when the pair has landed.',
    edits: [
      ['? moved : null', '? moved : pair'],
      ['? turned : null', '? turned : pair'],
    ],
    twin: [
      ['pivot: { row, col } });', 'pivot: { row, col } }) ?? pair;'],
      ['ifRoom(field, next)', 'ifRoom(field, next) ?? pair'],
    ],
  },
  {
    id: 'anticlockwise',
    in: ['rotatePair'],
    hint: 'the partner turns anticlockwise. From above the pivot, a clock hand goes to the right.',
    edits: [
      [
        "{ up: 'right', right: 'down', down: 'left', left: 'up' }",
        "{ up: 'left', left: 'down', down: 'right', right: 'up' }",
      ],
    ],
    twin: [['+ 1) % 4', '+ 3) % 4']],
  },
  {
    id: 'turns-into-elements',
    in: ['rotatePair'],
    hint: 'a turn looks at the edges of the field, but not at the elements that have landed.',
    edits: [['fits(field, turned)', 'contains(field, partnerOf(turned))']],
    twin: [['ifRoom(field, next)', 'ifRoom(field.map((row) => row.map(() => null)), next)']],
  },
  {
    id: 'turns-through-walls',
    in: ['rotatePair'],
    hint: 'a turn looks at the elements that have landed, but takes a cell off the field for a free one.',
    edits: [['fits(field, turned)', '!contains(field, partnerOf(turned)) || fits(field, turned)']],
    twin: [
      [
        'ifRoom(field, next)',
        "elementsOf(next).some(([row, col]) => typeof field[row]?.[col] === 'number') ? null : next",
      ],
    ],
  },
  {
    id: 'pivot-always-lands-first',
    in: ['landPair'],
    hint: 'the pivot always ends up underneath, so a pair whose partner is below it lands upside down.',
    edits: [["pair.side === 'down' ? [partner, pivot] : [pivot, partner]", '[pivot, partner]']],
    twin: [
      ['.sort(([a], [b]) => b - a)', ''],
      ['let row = start;', 'let row = 0;'],
    ],
  },
  {
    id: 'partner-always-lands-first',
    in: ['landPair'],
    hint: 'the partner always lands first, so an upright pair whose partner is on top lands upside down.',
    edits: [["pair.side === 'down' ? [partner, pivot] : [pivot, partner]", '[partner, pivot]']],
    twin: [
      ['.sort(([a], [b]) => b - a)', '.reverse()'],
      ['let row = start;', 'let row = 0;'],
    ],
  },
  {
    id: 'flat-pair-does-not-split',
    in: ['landPair'],
    hint: 'both elements stop as soon as one of them rests, so the other is left hanging over a gap.',
    edits: [
      [
        'const withFirst =',
        `if (first.col !== second.col) {
    const row = field.findLastIndex((line) => line[first.col] === null && line[second.col] === null);
    return field.with(row, field[row].with(first.col, first.color).with(second.col, second.color));
  }
  const withFirst =`,
      ],
    ],
    twin: [
      [
        'const lowestFirst =',
        "while (movePair(field, pair, 'down')) pair = movePair(field, pair, 'down')!;\n  const lowestFirst =",
      ],
      ['while (cells[row + 1]?.[col] === null) row++;', ''],
    ],
  },
  {
    id: 'does-not-fall',
    in: ['landPair'],
    hint: 'the elements are written where the pair is, but it may be high above the place where they come to rest.',
    edits: [
      [
        'const withFirst =',
        `const cells = field.map((line) => [...line]);
  cells[pair.pivot.row][pivot.col] = pivot.color;
  cells[partnerOf(pair).row][partner.col] = partner.color;
  return cells;
  const withFirst =`,
      ],
    ],
    twin: [['while (cells[row + 1]?.[col] === null) row++;', '']],
  },
];
