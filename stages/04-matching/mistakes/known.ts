import type { Mistake } from '@tilework/autograder/checks';
import { MEMORY_COLS, MEMORY_ROWS } from '@tilework/engine';

const TILES = MEMORY_ROWS * MEMORY_COLS;
const ALL_EMPTY = "game.tiles.flat().every((tile) => tile.state === 'empty')";
const TWIN_ALL_EMPTY = "count(tiles, 'down') === 0";

export const mistakes: Mistake[] = [
  {
    id: 'size-exchanged',
    in: ['newMemory'],
    hint: 'the rows and columns are exchanged on their way to the deal.',
    edits: [['dealPairs(rows, cols,', 'dealPairs(cols, rows,']],
    twin: [['newMemory(rows: number, cols: number', 'newMemory(cols: number, rows: number']],
  },
  {
    id: 'tile-matches-itself',
    in: ['pick'],
    hint: 'the tile that is already up can be picked again, and then it matches itself.',
    edits: [["picked.state !== 'down'", "picked.state === 'empty'"]],
    twin: [[' || tile === waiting', '']],
  },
  {
    id: 'empty-tile-picked',
    in: ['pick'],
    hint: 'a tile that is up is ignored, but an empty one still counts as a pick.',
    edits: [["picked.state !== 'down'", "picked.state === 'up'"]],
    twin: [
      ["tile.state === 'empty' || ", ''],
      ["tile.state = 'up';", "if (tile.state === 'down') tile.state = 'up';"],
    ],
  },
  {
    id: 'miss-keeps-first',
    in: ['pick'],
    hint: 'a miss turns the first tile back but still remembers it as first, so the next pick is taken for a second one.',
    edits: [['after, first: null', 'after, first: isMatch ? null : first']],
    twin: [['next.first = null;', "if (tile.state === 'empty') next.first = null;"]],
  },
  {
    id: 'second-tile-shown',
    in: ['pick'],
    hint: 'after a miss the second tile is left up. In this game it is never shown.',
    edits: [['flipAt(tiles, first)', 'flipAt(flipAt(tiles, cell), first)']],
    twin: [["waiting.state = 'down';", "[waiting.state, tile.state] = ['down', 'up'];"]],
  },
  {
    id: 'half-a-match-emptied',
    in: ['pick'],
    hint: 'a match empties only the second tile. If you change two cells in two steps, the second step must start from the result of the first.',
    edits: [['emptyAt(emptyAt(tiles, first), cell)', 'emptyAt(tiles, cell)']],
    twin: [["waiting.state = tile.state = 'empty'", "tile.state = 'empty'"]],
  },
  {
    id: 'tiles-compared-whole',
    in: ['pick'],
    hint: 'two equal faces are treated as a miss. Two tiles are different objects, in different states, even when their faces are equal.',
    edits: [['picked.face === tiles[first.row][first.col].face', 'picked === tiles[first.row][first.col]']],
    twin: [['waiting.face === tile.face', 'JSON.stringify(waiting) === JSON.stringify(tile)']],
  },
  {
    id: 'every-pick-counts',
    in: ['pick'],
    hint: 'the first pick of a turn counts as a move too. A move is two picks.',
    edits: [['first: cell, moves }', 'first: cell, moves: moves + 1 }']],
    twin: [['next.first = { col, row };', 'next.first = { col, row };\n    next.moves += 1;']],
  },
  {
    id: 'only-matches-count',
    in: ['pick'],
    hint: 'a miss does not count as a move, though every second pick should.',
    edits: [['moves: moves + 1', 'moves: isMatch ? moves + 1 : moves']],
    twin: [['next.moves++;', "if (waiting.state === 'empty') next.moves++;"]],
  },
  {
    id: 'eight-pairs-assumed',
    in: ['isCleared'],
    hint: `the game counts as cleared at exactly ${TILES / 2} pairs, which is right only on a board of ${TILES} tiles.`,
    edits: [[ALL_EMPTY, `game.tiles.flat().filter((tile) => tile.state === 'empty').length === ${TILES}`]],
    twin: [[TWIN_ALL_EMPTY, `count(tiles, 'empty') / 2 === ${TILES / 2}`]],
  },
  {
    id: 'one-pair-clears',
    in: ['isCleared'],
    hint: 'one empty tile is enough for the answer to be true, so the game ends at its first match.',
    edits: [['.every(', '.some(']],
    twin: [[TWIN_ALL_EMPTY, "count(tiles, 'empty') > 0"]],
  },
];
