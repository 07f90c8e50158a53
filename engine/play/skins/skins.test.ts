import { beforeAll, expect, test } from 'vitest';
import { GAME_IDS, GAMES, modulesAt } from '../../src/games/index.ts';
import { seededRandom } from '../../src/random.ts';
import { botInput } from '../../testing/bot.ts';
import { referenceEngine } from '../../testing/engines.ts';
import { raised, SOUNDS } from '../look/sounds.ts';
import { positionFromText } from '../typed-boards.ts';
import { rulesOf } from '../worker/rules.ts';
import { SKINS } from './index.ts';
import { helpFor, soundOf } from './skin.ts';
import { stayingTs } from './staying-ts.ts';

let rules;
beforeAll(async () => {
  rules = rulesOf(await referenceEngine(), () => {});
});

/** The first view of a typed board, and the view after each input. */
function viewsOf(game, board, inputs = [], setup = {}) {
  const { loop, modules } = GAMES[game];
  const states = [loop.start(rules, { modules, seed: 's', from: positionFromText(game, board), ...setup })];
  for (const input of inputs) states.push(loop.step(rules, states.at(-1), input));
  return states.map((state) => loop.view(rules, state));
}

function heard(game, board, ...inputs) {
  const views = viewsOf(game, board, inputs);
  return inputs.map((_, index) => soundOf(SKINS[game], views[index], views[index + 1]));
}

const time = (ms) => ({ type: 'time', ms });
const click = (x, y) => ({ type: 'click', point: { x, y } });

test('every stage has help, which offers only what works there', () => {
  const help = (game, level) => helpFor(SKINS[game], modulesAt(game, level));
  for (const game of GAME_IDS) for (const level of GAMES[game].levels) expect(help(game, level)).not.toBe('');
  expect(help('memory', 1)).not.toMatch(/click/i);
  expect(help('memory', 3)).not.toMatch(/pairs/);
  expect(help('shiny-buttons', 7)).not.toMatch(/Line up/);
  expect(help('tetris-pairs', 11)).not.toMatch(/Join/);
  expect(help('tetris-pairs', 12)).toMatch(/A T stays/);
});

test.each(GAME_IDS)('%s has several sounds, and none while nothing changes', (game) => {
  const { loop, modules } = GAMES[game];
  const random = seededRandom(game);
  const sounds = new Set();
  let state = loop.start(rules, { modules, seed: 's' });
  let view = loop.view(rules, state);
  for (let move = 0; move < 120; move++) {
    const before = view;
    const input = move % 10 === 9 ? time(0) : botInput(view, random);
    state = loop.step(rules, state, input);
    view = loop.view(rules, state);
    const sound = soundOf(SKINS[game], before, view);
    if (input.ms === 0) expect(sound).toEqual([]);
    if (sound.length > 0) sounds.add(JSON.stringify(sound));
  }
  expect(sounds.size).toBeGreaterThan(1);
});

test('Memory ticks through its last seconds, and its two ends sound different', () => {
  expect(heard('memory', '0 0', time(24_000), time(1000), time(5000))).toEqual([
    [],
    SOUNDS.tick,
    SOUNDS.over,
  ]);
  expect(heard('memory', '0 0', click(50, 50), click(300, 50)).at(-1)).toEqual(
    [SOUNDS.flip, SOUNDS.match, SOUNDS.won].flat(),
  );
});

test('each link of a chain sounds higher', () => {
  expect(heard('tetris-pairs', '..../..../GG../RR../RRGG', time(600), time(600))).toEqual([
    SOUNDS.pop,
    raised(SOUNDS.pop, 1),
  ]);
  expect(heard('shiny-buttons', 'YBO/OGY/GRB/BRG/ORY/LGD/DGL', time(500), time(500))).toEqual([
    SOUNDS.pop,
    raised(SOUNDS.pop, 1),
  ]);
  expect(raised(SOUNDS.pop, 1)[0].hertz).toBeGreaterThan(SOUNDS.pop[0].hertz);
});

test('a T that stays is pointed out, unless something else keeps it there', () => {
  const first = (board, setup?) => viewsOf('tetris-pairs', `.../.../${board}`, [], setup)[0];
  for (const board of ['.R./RRR', 'RRR/GRO', 'R../RR./RG.', '..R/.RR/.GR'])
    expect(stayingTs(first(board))).toHaveLength(4);
  expect(SKINS['tetris-pairs'].news(undefined, first('.R./RRR'))).toContain('A T stays');
  expect(stayingTs(first('.G./RRR'))).toEqual([]);
  expect(stayingTs(first('.R./RRR', { hasTShapes: true }))).toEqual([]);
  expect(stayingTs(first('.R./RRR', { modules: ['falling'] }))).toEqual([]);
});
