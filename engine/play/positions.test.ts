import { expect, test } from 'vitest';
import { GAME_IDS } from '../src/games/index.ts';
import { ALL_TETRIS_SHAPES, ELEMENTS, MARKS, PIECES, readBoard, TILES } from '../src/index.ts';
import { canShow, positionFromArgs } from './positions.ts';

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
