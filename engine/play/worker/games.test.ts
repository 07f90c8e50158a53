import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadKit } from '../../kit/stages.ts';
import { GAME_IDS, GAMES, modulesAt } from '../../src/games/index.ts';
import { seededRandom } from '../../src/random.ts';
import { botInput } from '../../testing/bot.ts';
import { engineOf, referenceEngine, solvedThrough, withFunction } from '../../testing/engines.ts';
import { startGames } from './games.ts';

let reference;
beforeAll(async () => {
  reference = await referenceEngine();
});

/** Lets a bot play until something stops the game, and gives the last reply. */
function play(engine, level, { beside = undefined, moves = 300 } = {}) {
  const game = GAME_IDS.find((id) => GAMES[id].levels.includes(level));
  const start = {
    type: 'start',
    game,
    setup: { modules: modulesAt(game, level), seed: 'table' },
    engine,
    reference: beside,
  };
  const answer = startGames(start, () => {});
  const random = seededRandom(level);
  let reply = answer(start);
  for (let move = 0; move < moves && !reply.fault && !reply.difference; move++) {
    reply = answer(botInput(reply.views[0], random));
  }
  return reply;
}

describe('a game stops with a reason', () => {
  test.each([
    [1, 'createBoard', '() => undefined', 'result is undefined, and the game needs an array'],
    [1, 'createBoard', '() => []', 'at least one cell'],
    [1, 'createBoard', '(r, c, items) => [items.slice(0, 4), items.slice(4)]', 'equally long'],
    [1, 'createBoard', '() => Array(1e9)', 'at most 64 items'],
    [1, 'tileRect', '(l, c) => ({ ...right(l, c), x: NaN })', 'result.x is NaN'],
    [2, 'cellAt', '() => undefined', 'a cell or null'],
    [2, 'cellAt', '() => ({ row: 0.5, col: 0 })', 'result.row is 0.5'],
    [5, 'statusOf', '() => "lost"', 'result is "lost"'],
    [7, 'dealPieces', '() => [[0, 7]]', 'result[0][1] is 7'],
    [11, 'landPair', '(f) => f.map((row) => row.map(() => undefined))', 'result[0][0] is undefined'],
    [
      12,
      'removeAllTetris',
      '(field) => ({ field, removed: [{ shape: -1 }] })',
      'result.removed[0].shape is -1',
    ],
  ])('when at level %i %s is %s', async (level, name, source, detail) => {
    const { fault } = play(await engineOf(withFunction(level, name, source)), level);
    expect(fault).toEqual({
      kind: 'bad-result',
      function: name,
      summary: expect.stringContaining('cannot use'),
      detail: expect.stringContaining(detail),
    });
  });

  test.each([
    ['threw', '(tiles) => tiles[9][9]'],
    ['endless-recursion', '(tiles) => flipAt(tiles)'],
    ['changed-argument', '(tiles) => { tiles[0][0].state = "up"; return tiles; }'],
    ['changed-argument', '(tiles) => tiles.reverse()'],
    ['syntax', '(tiles) => ) {'],
  ])('and the line, for the kind %s in %s', async (kind, source) => {
    const { fault } = play(await engineOf(withFunction(2, 'flipAt', source)), 2);
    expect(fault).toMatchObject({ kind, place: { file: 'flip.ts', line: 1 } });
  });

  test('but not for an argument that is changed and put back, which the checks allow too', async () => {
    const source = '(tiles, cell) => (tiles.reverse().reverse(), right(tiles, cell))';
    expect(play(await engineOf(withFunction(2, 'flipAt', source)), 2).fault).toBeUndefined();
  });

  test('for a missing export', async () => {
    const { fault } = play(await engineOf({ 'grid.ts': 'export const other = 1;' }), 1);
    expect(fault).toMatchObject({
      kind: 'missing-export',
      summary: 'grid.ts does not export a function named createBoard.',
    });
  });

  test('that names the unwritten function, not its caller', async () => {
    const { 'grid.ts': grid, ...later } = solvedThrough(3);
    expect(grid).toContain('createBoard');
    expect(play(await engineOf(later), 3).fault).toMatchObject({ kind: 'todo', function: 'createBoard' });
  });
});

describe('side by side', () => {
  let alternative;
  beforeAll(async () => {
    const answers = loadKit().stages.map(({ file, dir }) => [
      file,
      readFileSync(join(dir, 'tests/answers/alternative.ts'), 'utf8'),
    ]);
    alternative = await engineOf(Object.fromEntries(answers));
  });

  test.each(GAME_IDS.flatMap((game) => GAMES[game].levels))(
    'a differently built answer is no difference at level %i',
    (level) => {
      const { views, fault, difference } = play(alternative, level, {
        beside: reference,
        moves: level === 5 ? 500 : 150,
      });
      expect({ fault, difference }).toEqual({});
      expect(views[0]).toEqual(views[1]);
    },
  );

  test.each([
    [9, 'cleanTable', '(p, m, random) => right(p, m, (n) => n - 1 - random(n))'],
    [10, 'cascade', '(game, random) => (random(5), right(game, random))'],
    [8, 'findRuns', '(pieces) => right(pieces).reverse()'],
    [11, 'spawnPair', '(field, random) => (random(5), right(field, random))'],
  ])('nor are other draws or another order: level %i, %s', async (level, name, source) => {
    const { views, difference } = play(await engineOf(withFunction(level, name, source)), level, {
      beside: reference,
      moves: 150,
    });
    expect(difference).toBeUndefined();
    expect(views[0]).toEqual(views[1]);
  });

  test.each([
    [
      3,
      'dealPairs',
      '(r, c, random) => right(r, c, random).map((row) => row.map((tile) => ({ ...tile, face: tile.face + 1 })))',
      'sortedFaces',
    ],
    [
      4,
      'pick',
      '(game, cell) => ({ ...right(game, cell), moves: 0 })',
      'result.moves is 0 in yours, and 1 in the reference.',
    ],
    [
      9,
      'cleanTable',
      '(p, m, random) => p.map((line, r) => line.map((piece, c) => (m[r][c] ? random(7) : piece)))',
      'result[',
    ],
    [
      10,
      'cascade',
      '(game, random) => ({ ...right(game, random), selectionTable: game.selectionTable })',
      'marksItsRuns',
    ],
    [11, 'rotatePair', '() => null', 'result is null in yours'],
  ])('it stops where level %i, %s goes wrong', async (level, name, source, summary) => {
    const { difference } = play(await engineOf(withFunction(level, name, source)), level, {
      beside: reference,
    });
    expect(difference).toMatchObject({ function: name, summary: expect.stringContaining(summary) });
  });
});

test.each([
  [
    'changed-argument',
    'createBoard',
    '(r, c, items) => { const copy = [...items]; try { items.pop(); } catch {} return Array.from({ length: r }, () => copy.splice(0, c)); }',
  ],
  [
    'keeps-state',
    'tileRect',
    '((rect) => (layout, { row, col }) => Object.assign(rect, { x: col, y: row, width: 1, height: 1 }))({})',
  ],
])('a game stops with %s where the checks do', async (kind, name, code) => {
  expect(play(await engineOf(withFunction(1, name, code)), 1).fault).toMatchObject({ kind, function: name });
});
