import type { Edit, Mistake } from '@tilework/autograder/checks';

const IGNORES_UP = "if (game.tiles[cell.row][cell.col].state !== 'down') return game;";
const UP_STAYS_UP: Edit = [
  'flipAt(game.tiles, cell)',
  "game.tiles[cell.row][cell.col].state === 'up' ? game.tiles : flipAt(game.tiles, cell)",
];

export const mistakes: Mistake[] = [
  {
    id: 'preview-face-down',
    in: ['newMatchTiles'],
    hint: 'the tiles stay down as they were dealt, so the preview shows nothing.',
    edits: [['flipAll(dealPairs(rows, cols, random))', 'dealPairs(rows, cols, random)']],
    twin: [["({ state: 'up', face", "({ state: 'down', face"]],
  },
  {
    id: 'no-lock-in-pause',
    in: ['reveal'],
    hint: 'clicks are still answered while a miss is showing, so a third tile turns up.',
    edits: [["if (game.phase !== 'picking') return game;", '']],
    twin: [['next.waitMs > 0 || ', '']],
  },
  {
    id: 'third-tile-joins-the-miss',
    in: ['reveal'],
    hint: 'a click during a miss is treated like the first of a turn, though the board should be locked.',
    edits: [
      ["if (game.phase !== 'picking') return game;", ''],
      ['picked.length === 1', 'picked.length !== 2'],
    ],
    twin: [
      ['next.waitMs > 0 || ', ''],
      ['next.picked.length < 2', 'next.picked.length % 2 === 1'],
    ],
  },
  {
    id: 'matched-tile-picked-again',
    in: ['reveal'],
    hint: 'only the tile picked in this turn is refused, so a tile that is already matched can be picked again.',
    edits: [
      [
        IGNORES_UP,
        'if (game.picked.some(({ row, col }) => row === cell.row && col === cell.col)) return game;',
      ],
      UP_STAYS_UP,
    ],
    twin: [
      [
        "|| tile.state === 'up'",
        "|| next.phase === 'won' || next.picked.some((p) => next.tiles[p.row][p.col] === tile)",
      ],
    ],
  },
  {
    id: 'up-tile-picked',
    in: ['reveal'],
    hint: 'a tile that is already up can be picked, so two clicks on one tile make a match.',
    edits: [[IGNORES_UP, ''], UP_STAYS_UP],
    twin: [["|| tile.state === 'up'", "|| next.phase === 'won'"]],
  },
  {
    id: 'up-tile-flips-back',
    in: ['reveal'],
    hint: 'a click on a tile that is already up is not ignored, so it turns that tile down again.',
    edits: [[IGNORES_UP, '']],
    twin: [
      ["|| tile.state === 'up'", "|| next.phase === 'won'"],
      ["tile.state = 'up';", "tile.state = tile.state === 'up' ? 'down' : 'up';"],
    ],
  },
  {
    id: 'every-click-a-move',
    in: ['reveal'],
    hint: 'every tile counts as a move, though a move is a whole turn of two tiles.',
    edits: [['{ ...game, tiles, picked }', '{ ...game, tiles, picked, moves: game.moves + 1 }']],
    twin: [
      ['next.moves++;', ''],
      ["tile.state = 'up';", "tile.state = 'up';\n  next.moves += 1;"],
    ],
  },
  {
    id: 'miss-hidden-at-once',
    in: ['reveal'],
    hint: 'a miss is turned down at once, as in Memory. In this game it stays up until the wait is over.',
    edits: [
      [
        "{ tiles, phase: 'missed', picked, waitMs: MISS_MS, moves }",
        '{ ...game, tiles: flipAt(game.tiles, picked[0]), picked: [], moves }',
      ],
    ],
    twin: [
      [
        "Object.assign(next, { phase: 'missed', waitMs: MISS_MS });",
        "a.state = b.state = 'down';\n    next.picked = [];",
      ],
    ],
  },
  {
    id: 'never-won',
    in: ['reveal'],
    hint: 'the last match does not win. Perhaps the search for a tile that is down looks at the board from before the click.',
    edits: [['anyDown = tiles.flat()', 'anyDown = game.tiles.flat()']],
    twin: [['next.tiles.every(', 'game.tiles.every(']],
  },
  {
    id: 'time-ends-a-turn',
    in: ['elapse'],
    hint: 'a game that is not waiting is treated as if its wait had just ended, so time undoes a first pick or a win.',
    edits: [["if (game.phase !== 'preview' && game.phase !== 'missed') return game;", '']],
    twin: [
      ['if (game.waitMs === 0) return game;', ''],
      ["game.phase === 'missed'", "game.phase !== 'preview'"],
    ],
  },
  {
    id: 'ends-only-at-zero',
    in: ['elapse'],
    hint: 'the wait ends only when it lands exactly on 0, so a longer step takes it below 0 and it never ends.',
    edits: [['waitMs > 0', 'waitMs !== 0']],
    twin: [['ms < game.waitMs', 'ms !== game.waitMs']],
  },
  {
    id: 'ends-only-below-zero',
    in: ['elapse'],
    hint: 'the wait ends when it passes 0, but not when it lands exactly on 0.',
    edits: [['waitMs > 0', 'waitMs >= 0']],
    twin: [['ms < game.waitMs', '!(ms > game.waitMs)']],
  },
  {
    id: 'miss-hides-matches',
    in: ['elapse'],
    hint: 'the end of a miss turns every tile down, even the pairs that were matched earlier.',
    edits: [
      [
        'for (const cell of game.picked) tiles = flipAt(tiles, cell);',
        "tiles = tiles.map((row) => row.map((tile) => ({ ...tile, state: 'down' })));",
      ],
    ],
    twin: [['of showing', 'of next.tiles.flat()']],
  },
  {
    id: 'miss-stays-picked',
    in: ['elapse'],
    hint: 'the two cells of a miss are still picked after the wait, so the next turn starts with them.',
    edits: [["phase: 'picking', picked: [], waitMs: 0", "phase: 'picking', waitMs: 0"]],
    twin: [['waitMs: -0, picked: []', 'waitMs: 0']],
  },
];
