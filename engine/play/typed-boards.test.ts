import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_IDS, GAMES, modulesAt } from '../src/games/index.ts';
import { seededRandom } from '../src/index.ts';
import { botInput } from '../testing/bot.ts';
import { referenceEngine } from '../testing/engines.ts';
import { centreOf } from './look/paint.ts';
import { SKINS } from './skins/index.ts';
import { positionFromText } from './typed-boards.ts';
import { rulesOf } from './worker/rules.ts';

test.each([
  ['memory', '#0 #0 #1', 'The 1 at row 0, col 2 has no partner, so the game cannot be won. Add another 1'],
  ['memory', '#0 #0 _1', 'even number'],
  ['memory', '0 1 2 / 2 0 3', 'Change the 3 at row 1, col 2 to 1.'],
  ['match-tiles', '0 1 2 / 2 0 3', 'The 1 at row 0, col 1 has no partner'],
  ['memory', '012 / 201', 'Put spaces between the tiles: 0 1 2.'],
  ['match-tiles', '12/21', 'Put spaces between the tiles: 1 2.'],
  ['memory', '0 12 / 0 13', 'The 12 at row 0, col 1 has no partner'],
  ['memory', '0 1 #0 #1', 'Only one tile'],
  ['match-tiles', '_0 _0', 'no empty tiles'],
  ['match-tiles', '0 1 #0 #1', 'Only one tile'],
  ['shiny-buttons', 'RRG/RG', 'same number of cells'],
  ['tetris-pairs', 'RR', 'two rows'],
  ['tetris-pairs', '.R/R.', 'Row 0, col 1 has a gap below it'],
])('%s refuses %s and says why', (game, text, reason) => {
  expect(() => positionFromText(game, text)).toThrow(reason);
});

test.each(GAME_IDS)('any text gives %s a clear error, or a board that can be played', async (game) => {
  const rules = rulesOf(await referenceEngine(), () => {});
  const { loop, modules } = GAMES[game];
  const tokens = game.startsWith('m')
    ? ['#0', '#1', '0', '1', '#12', '_1']
    : ['R', 'R', 'G', game.startsWith('t') ? '.' : 'D'];
  const boardOf = (cols) =>
    fc.array(fc.array(fc.constantFrom(...tokens), { minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 4,
    });
  const boards = fc
    .integer({ min: 1, max: 4 })
    .chain(boardOf)
    .map((rows) => rows.map((row) => row.join(' ')).join('/'));
  let played = 0;

  const property = fc.property(fc.oneof(boards, boards, fc.string()), (text) => {
    let from;
    try {
      from = positionFromText(game, text);
    } catch (error) {
      return error instanceof SyntaxError;
    }
    const random = seededRandom(played++);
    let state = loop.start(rules, { modules, seed: 's', from });
    for (let move = 0; move < 15; move++)
      state = loop.step(rules, state, botInput(loop.view(rules, state), random));
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 400, examples: [[SKINS[game].text.example]] });
  expect(played).toBeGreaterThan(10);
});

test('before tiles are matched, they need no partners', () => {
  expect(positionFromText('memory', '0 1 #2 #3', modulesAt('memory', 3)).memory.tiles[0]).toHaveLength(4);
});

test.each(['memory', 'match-tiles'])('every board of four tiles that %s accepts can be won', async (game) => {
  const rules = rulesOf(await referenceEngine(), () => {});
  const { loop, modules } = GAMES[game];
  const tokens = ['0', '1', '#0', '#1', '_0'];
  const texts = [1, 2, 3].reduce(
    (rows) => rows.flatMap((row) => tokens.map((one) => `${row} ${one}`)),
    tokens,
  );
  let won = 0;
  for (const text of texts) {
    let from;
    try {
      from = positionFromText(game, text);
    } catch (error) {
      expect(error).toBeInstanceOf(SyntaxError);
      continue;
    }
    let state = loop.step(rules, loop.start(rules, { modules, seed: 's', from }), { type: 'time', ms: 3000 });
    const tiles = loop.view(rules, state).tiles.flat();
    const down = (face) => tiles.filter(({ item }) => item.face === face && item.state === 'down');
    // A face with an odd number down has a tile that waits, so it goes first.
    for (const { rect } of [down(0), down(1)].sort((a, b) => (b.length % 2) - (a.length % 2)).flat())
      state = loop.step(rules, state, { type: 'click', point: centreOf(rect) });
    expect(loop.view(rules, state).status, text).toBe('won');
    won++;
  }
  expect(won).toBeGreaterThan(50);
});
