import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_IDS, GAMES } from '../src/games/index.ts';
import { ALL_TETRIS_SHAPES, ELEMENTS, MARKS, PIECES, readBoard, seededRandom, TILES } from '../src/index.ts';
import { botInput } from '../testing/bot.ts';
import { referenceEngine } from '../testing/engines.ts';
import { canShow, positionFromArgs, positionFromText } from './positions.ts';
import { SKINS } from './skins/index.ts';
import { rulesOf } from './worker/rules.ts';

test.each([
  ['memory', '#0 #0 #1', 'even number'],
  ['match-tiles', '_0 _0', 'no empty tiles'],
  ['match-tiles', '0 1 #0 #1', 'Only one tile'],
  ['shiny-buttons', 'RRG/RX', 'same number of cells'],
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
  fc.assert(property, { seed: 1, numRuns: 120, examples: [[SKINS[game].text.example]] });
  expect(played).toBeGreaterThan(10);
});

test('a failure can be shown when its arguments hold a board of the game', () => {
  const tiles = readBoard('#0 0', TILES);
  const memory = { tiles, first: { row: 0, col: 1 }, moves: 2 };
  const [pieces, selectionTable] = [readBoard('RG', PIECES), readBoard('x.', MARKS)];
  const field = readBoard('../R.', ELEMENTS);

  expect(positionFromArgs('memory', { game: memory })).toEqual({ memory, limit: 30, counter: 30 });
  expect(positionFromArgs('memory', { game: { memory, limit: 10, counter: 1 } }).counter).toBe(1);
  expect(positionFromArgs('memory', { tiles }).memory.tiles).toEqual(tiles);
  expect(positionFromArgs('shiny-buttons', { pieces, selectionTable })).toEqual({
    pieces,
    selectionTable,
    selected: null,
  });
  expect(positionFromArgs('tetris-pairs', { field, shapes: ALL_TETRIS_SHAPES })).toEqual({
    field,
    hasTShapes: true,
  });
  expect(canShow('tetris-pairs', { field, shapes: ALL_TETRIS_SHAPES.slice(1) })).toBe(false);
  expect(GAME_IDS.filter((game) => canShow(game, { rows: 2, cols: 2 }))).toEqual([]);
});
