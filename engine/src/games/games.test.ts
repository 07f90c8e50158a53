import { beforeAll, describe, expect, test } from 'vitest';
import { stageOf } from '../../play/engine.ts';
import { rulesOf } from '../../play/worker/rules.ts';
import { botInput } from '../../testing/bot.ts';
import { referenceEngine } from '../../testing/engines.ts';
import { ELEMENTS, PIECES, readBoard, seededRandom, writeBoard } from '../index.ts';
import { GAME_IDS, GAMES, modulesAt } from './index.ts';
import * as shiny from './shiny-buttons.ts';
import * as tetris from './tetris-pairs.ts';

let engine, rules;
const called = new Set();
beforeAll(async () => {
  engine = await referenceEngine();
  rules = rulesOf(engine, (name) => called.add(name));
});

/** Lets a bot play, and yields each step. A game that has ended without rounds makes way for a new one. */
function* playing(game, level, moves, seed = 'bot') {
  const { loop } = GAMES[game];
  const random = seededRandom(seed);
  let view, state;
  for (let move = 0; move < moves; move++) {
    if (view === undefined || (view.status !== 'playing' && game !== 'memory')) {
      state = loop.start(rules, { modules: modulesAt(game, level), seed: `${seed}${move}` });
      view = loop.view(rules, state);
    }
    const [before, input] = [view, botInput(view, random)];
    state = loop.step(rules, state, input);
    view = loop.view(rules, state);
    yield { before, input, view, state };
  }
}

const items = (board) => board.flat().map(({ item }) => item);
const faces = (view, state?) =>
  items(view.tiles).flatMap((tile) => (!state || tile.state === state ? [tile.face] : []));
const isPaired = (list) => list.every((face) => list.filter((other) => other === face).length === 2);
const filled = (field) => field.flat().filter((color) => color !== null).length;

describe.each(GAME_IDS.flatMap((game) => GAMES[game].levels.map((level) => [game, level])))(
  '%s at level %i',
  (game, level) => {
    test('calls its own stage, and no later one', () => {
      called.clear();
      Array.from(playing(game, level, 150));
      expect(Math.max(...[...called].map((name) => Number(stageOf(engine, name).number)))).toBe(level);
    });

    test('replays from its seed, as plain data', () => {
      const [first, second] = [1, 2].map(() => [...playing(game, level, 40)].at(-1));
      expect(JSON.parse(JSON.stringify(first))).toEqual(second);
    });
  },
);

test('Memory keeps its pairs, shows one tile at most, and its clock only runs down', () => {
  const endings = new Set();
  for (const { before, input, view } of playing('memory', 5, 4000)) {
    endings.add(view.status);
    expect(faces(view).length === 16 && isPaired(faces(view)) && isPaired(faces(view, 'empty'))).toBe(true);
    expect(faces(view, 'up').length).toBeLessThan(2);
    expect(view.dueMs === null).toBe(view.status !== 'playing');
    if (input.type === 'next-round') {
      const limit = before.status === 'won' ? Math.max(10, before.clock.limit - 5) : before.clock.limit;
      expect(view.clock).toEqual({ limit, counter: limit });
      expect(view.round).toBe(before.round + (before.status === 'won' ? 1 : 0));
      expect(faces(view)).not.toEqual(faces(before));
    } else {
      expect(faces(view)).toEqual(faces(before));
      const ticks = input.type === 'time' && before.dueMs !== null && input.ms >= before.dueMs ? 1 : 0;
      expect(view.clock.counter).toBe(before.clock.counter - ticks);
    }
  }
  expect(endings).toContain('over');
});

test('Match the Tiles locks clicks while it waits, and found pairs stay up', () => {
  let wins = 0;
  for (const { before, input, view } of playing('match-tiles', 6, 5000)) {
    expect(faces(view)).toEqual(faces(before));
    if (input.type === 'click' && before.phase !== 'picking') expect(view).toEqual(before);
    if (before.phase !== 'preview') {
      const found = ({ tiles, picked }) => faces({ tiles }, 'up').length - picked.length;
      expect([0, 2]).toContain(found(view) - found(before));
    }
    expect(view.status === 'won').toBe(
      view.phase !== 'preview' && faces(view, 'down').length === 0 && view.picked.length === 0,
    );
    if (view.status === 'won') wins++;
  }
  expect(wins).toBeGreaterThan(0);
});

test('Shiny Buttons keeps its marks current, and scores exactly the points that it shows', () => {
  let cleans = 0;
  for (const { before, input, view, state } of playing('shiny-buttons', 10, 3000)) {
    const prizes = view.event?.prizes ?? [];
    expect(view.marks).toEqual(rules.processTable(state.game.pieces));
    expect(view.score - before.score).toBe(prizes.reduce((sum, { points }) => sum + points, 0));
    expect(prizes.length > 0).toBe(
      input.type === 'time' && input.ms >= before.dueMs && before.runs.length > 0,
    );
    if (prizes.length > 0) cleans++;
    else expect(items(view.pieces).sort().join('')).toBe(items(before.pieces).sort().join(''));
  }
  expect(cleans).toBeGreaterThan(20);
});

test('Tetris Pairs stays settled, loses no element, and brings the pair that it promised', () => {
  const seen = new Set();
  for (const { before, input, view } of playing('tetris-pairs', 12, 6000)) {
    const { field, flash, pair } = view;
    seen.add(view.status).add(`link ${flash?.link}`);
    expect(
      field.every((line, row) =>
        line.every((color, col) => color === null || field[row + 1]?.[col] !== null),
      ),
    ).toBe(true);
    const gained = filled(field) - filled(before.field);
    if (before.flash)
      expect([gained, view.score - before.score]).toEqual(
        input.ms >= before.dueMs ? [-4, before.flash.points] : [0, 0],
      );
    else expect(gained).toBe(flash || view.spawned > before.spawned ? 2 : 0);
    if (flash) expect(flash.cells.map(({ row, col }) => field[row][col]).join('')).toMatch(/^(\d)\1{3}$/);
    if (pair && view.spawned > before.spawned) expect(pair.colors).toEqual(before.next.colors);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['over', 'link 1', 'link 2']));
});

test('each link of a chain is worth more, and T shapes go only with the switch on', () => {
  const play = (text, hasTShapes) => {
    const from = { field: readBoard(text, ELEMENTS) };
    const state = tetris.step(
      rules,
      tetris.start(rules, { modules: modulesAt('tetris-pairs', 12), seed: 's', from, hasTShapes }),
      {
        type: 'time',
        ms: 2 * tetris.FLASH_MS,
      },
    );
    return [state.score, filled(state.field)];
  };
  expect(play('..../..../GG../RRGG/RRYO', false)).toEqual([100, 6]);
  expect(play('..../..../GG../RR../RRGG', false)).toEqual([300, 0]);
  expect(play('.../.../.../.R./RRR', false)).toEqual([0, 4]);
  expect(play('.../.../.../.R./RRR', true)).toEqual([100, 0]);
});

test('pairs fall faster as the game goes on', () => {
  const first = tetris.start(rules, { modules: modulesAt('tetris-pairs', 11), seed: 's' });
  const waits = [0, 12, 60, 999].map(
    (spawned) => tetris.step(rules, { ...first, spawned }, { type: 'move', move: 'drop' }).waitMs,
  );
  expect(waits).toEqual([800, 680, 355, 100]);
});

test('a refill does not depend on how long the player thought', () => {
  const play = (ms) => {
    let state = shiny.start(rules, {
      modules: modulesAt('shiny-buttons', 10),
      seed: 's',
      from: { pieces: readBoard('RRGR/BYOB', PIECES), selected: null },
    });
    const click = (x) => ({ type: 'click', point: { x, y: 150 } });
    for (const input of [{ type: 'time', ms }, click(250), click(350), { type: 'time', ms: 500 }])
      state = shiny.step(rules, state, input);
    return [state.game.score, writeBoard(state.game.pieces, PIECES)];
  };
  expect(play(0)[0]).toBe(30);
  expect(play(7000)).toEqual(play(0));
});

describe('a swap in Shiny Buttons', () => {
  const SWIPE = { type: 'swipe', from: { x: 250, y: 150 }, to: { x: 350, y: 150 } };
  const play = (selected, ...inputs) => {
    const from = { pieces: readBoard('RRGR/BYOB', PIECES), selected };
    const first = shiny.start(rules, { modules: modulesAt('shiny-buttons', 10), seed: 's', from });
    return inputs.reduce((state, input) => shiny.step(rules, state, input), first);
  };

  test.each([null, { row: 0, col: 1 }, { row: 0, col: 2 }, { row: 0, col: 3 }, { row: 1, col: 0 }])(
    'is made by a swipe, with %j selected',
    (selected) => {
      const { game, event } = play(selected, SWIPE);
      expect([game.pieces, game.selected, event.type]).toEqual([
        readBoard('RRRG/BYOB', PIECES),
        null,
        'swapped',
      ]);
    },
  );

  test('is not made by a swipe off the board', () => {
    expect(play(null, { ...SWIPE, to: { x: 250, y: 0 } })).toEqual(play(null));
  });

  test('is seen before its run goes, however near the beat was', () => {
    const scoreAfter = (ms) => play(null, { type: 'time', ms: 499 }, SWIPE, { type: 'time', ms }).game.score;
    expect([shiny.AFTER_SWAP_MS - 1, shiny.AFTER_SWAP_MS].map(scoreAfter)).toEqual([0, 30]);
  });
});
