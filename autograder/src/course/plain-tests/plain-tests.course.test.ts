import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findStage } from '@tilework/engine/assembly/course';
import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { beforeAll, describe, expect, test } from 'vitest';
import { TestCourse } from '../../../tests/examine.ts';
import { withoutInputs } from '../../core/checks/failure.ts';
import { scoreStage } from '../../core/score.ts';
import { writeFiles } from '../../support/write.ts';
import { failureText } from '../../views/failure-text.ts';
import { privatePack } from '../packs.ts';

const HEAD = `
import { PIECES, readBoard, seededRandom } from '@tilework/engine';
import { processTable } from '@tilework/engine/process-table';
import { cascade, getScore, newShiny, runScore, tableScore } from '@tilework/engine/scoring';
import { beforeAll, beforeEach, describe, expect, it, test, vi } from 'vitest';
`;

const TESTS = `${HEAD}
describe('10.2 crossing runs', () => {
  test('pays both arms', () => expect(tableScore(readBoard('BGB/GGG/BGB', PIECES))).toBe(2 * runScore(3)));
});
describe('rule 10.1', () => {
  describe('long runs', () => {
    test.each([1001, 1002])('are paid', (length) => expect(runScore(length)).toBeGreaterThan(0));
  });
  test('may refuse a run of none', () => {
    try {
      runScore(0);
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
    }
  });
  test('is countable', () => {
    let steps = 0;
    for (let left = runScore(1003); left > 0; left -= 1e6) steps++;
    expect(steps).toBeGreaterThan(0);
  });
});
describe('10.3', () => {
  it('takes its draws from the test', () => {
    const random = vi.fn(() => 5);
    expect(newShiny(1, 29, random).pieces).toStrictEqual([Array(29).fill(5)]);
    expect(random).toHaveBeenCalledTimes(29);
  });
  it('has rows of its own', () => {
    const { pieces } = newShiny(2, 29, () => 0);
    expect(pieces[0]).not.toBe(pieces[1]);
  });
  it.skip('waits');
});
describe('10.5', () => {
  let game;
  beforeEach(() => (game = newShiny(3, 29, seededRandom('lively'))));
  it('calms down', async () => {
    const random = seededRandom(Math.random());
    while (processTable(game.pieces).flat().includes(true)) game = cascade(game, random);
    await Promise.resolve();
    expect(structuredClone(game).score).toBeGreaterThan(0);
  });
  it('keeps the very cell that is selected', () => {
    const selected = { row: 0, col: 0 };
    expect(cascade({ ...game, selected }, seededRandom(1)).selected).toBe(selected);
  });
});`;

const SHARED = `${HEAD}
describe('10.6', () => {
  const score = getScore({ pieces: [[0]], selected: null, selectionTable: [[false]], score: 1234567 });
  test('is read once', () => expect(score).toBe(1234567));
});`;

const stages = join(tempDir(), 'stages');
cpSync(join(kitRoot(), 'stages'), stages, {
  recursive: true,
  filter: (path) => !path.includes('node_modules'),
});
const kit = { ...loadKit(join(stages, '..')), root: kitRoot() };
const stage = findStage(kit, '10');

describe('plain tests', () => {
  const course = new TestCourse(kit);
  const changing = (fn, body) =>
    course.replacing(
      '10',
      fn,
      `export function ${fn}(...args) { const right = () => right_${fn}(...args); ${body} }`,
    );
  const examine = (source, files = {}) => course.examine('10', { 'scoring.ts': source, ...files });
  const failedBy = async (fn, body) => (await examine(changing(fn, body))).failures;
  let info;

  beforeAll(async () => {
    writeFiles(stage.dir, [
      ['tests/mine.test.ts', TESTS],
      ['tests/more/shared.spec.ts', SHARED],
      ['tests/own.test.ts', "import 'node:fs'; import '../solution/scoring.ts';"],
    ]);
    ({ info } = (await course.graderOf('10')).pack);
    return () => rmSync(join(stage.dir, 'tests', 'more'), { recursive: true });
  });

  test('are hidden checks under the rules that they name, and share the points', () => {
    const added = info.checks.filter(({ id }) => /^(mine|more)-/.test(id));
    expect(added.map((check) => `${check.id} ${check.rule} ${check.function}`)).toEqual([
      'mine-pays-both-arms 10.2 tableScore',
      'mine-long-runs-are-paid 10.1 runScore',
      'mine-long-runs-are-paid#2 10.1 runScore',
      'mine-may-refuse-a-run-of-none 10.1 runScore',
      'mine-is-countable 10.1 runScore',
      'mine-takes-its-draws-from-the-test 10.3 newShiny',
      'mine-has-rows-of-its-own 10.3 newShiny',
      'mine-calms-down 10.5 cascade',
      'mine-keeps-the-very-cell-that-is-selected 10.5 cascade',
      'more-shared-is-read-once 10.6 getScore',
    ]);
    expect(added.every(({ hidden, max }) => hidden && max > 0)).toBe(true);
    expect(scoreStage(info, { failures: {}, blockedBy: [] }).score).toBe(10);
  });

  test('pass the reference, and give the starter nothing even where they catch its error', async () => {
    expect((await examine(course.reference('10'))).failures).toEqual({});
    const verdict = await examine(kit.starterOf(stage));
    expect(verdict.failures['mine-may-refuse-a-run-of-none'].kind).toBe('todo');
    expect(scoreStage(info, verdict).score).toBe(0);
  });

  test('show the call that is wrong with its board, and keep that from the student', async () => {
    const verdict = await examine(
      changing('tableScore', "return args[0].join() === '4,3,4,3,3,3,4,3,4' ? 1 : right();"),
    );
    expect(Object.keys(verdict.failures)).toEqual(['mine-pays-both-arms']);
    expect(scoreStage(info, verdict).score).toBeLessThan(10);
    expect(failureText(info, verdict.first)).toMatch(
      /rule 10\.2[^]*tableScore was given +expected +you returned[^]*G G G/,
    );
    expect(failureText(info, withoutInputs(verdict.first))).not.toContain('G G G');
  });

  test("show Vitest's words where no result is wrong in itself", async () => {
    const failures = await failedBy(
      'newShiny',
      'const game = right(); if (args[0] === 2 && args[1] === 29) game.pieces[1] = game.pieces[0]; return game;',
    );
    expect(Object.keys(failures)).toEqual(['mine-has-rows-of-its-own']);
    expect(failures['mine-has-rows-of-its-own']).toMatchObject({
      detail: expect.stringContaining('not to be'),
      example: { args: { rows: 2, cols: 29 } },
    });
  });

  test.each([
    ['runScore', 'if (args[0] === 0) throw new RangeError(); return right();', {}],
    [
      'runScore',
      'if (args[0] === 0) throw new TypeError(); return right();',
      { 'mine-may-refuse-a-run-of-none': 'threw' },
    ],
    [
      'runScore',
      'while (args[0] === 0); return right();',
      { 'mine-may-refuse-a-run-of-none': 'endless-loop' },
    ],
    ['runScore', 'return args[0] === 1002 ? NaN : right();', { 'mine-long-runs-are-paid#2': 'odd-value' }],
    ['runScore', 'return args[0] === 1003 ? 1e300 : right();', { 'mine-is-countable': 'wrong-result' }],
    [
      'runScore',
      'if (args[0] === 1001) JSON.parse("[".repeat(1e6)); return right();',
      { 'mine-long-runs-are-paid': expect.any(String) },
    ],
    [
      'cascade',
      'return args[0].pieces[0].length === 29 ? args[0] : right();',
      { 'mine-calms-down': 'wrong-result' },
    ],
    [
      'getScore',
      'if (args[0].score === 1234567) throw new Error(); return right();',
      { 'more-shared-is-read-once': 'threw' },
    ],
    [
      'getScore',
      'return args[0].score === 1234567 ? 0 : right();',
      { 'more-shared-is-read-once': 'wrong-result' },
    ],
  ])('fail only where the code is at fault: %s, %s', async (fn, body, kinds) => {
    const failures = await failedBy(fn, body);
    expect(Object.fromEntries(Object.entries(failures).map(([id, { kind }]) => [id, kind]))).toEqual(kinds);
  });

  test('cannot be seen or swayed by the code', async () => {
    const failures = await failedBy(
      'runScore',
      `if (args[0] !== 1001) return right();
       console.log(typeof expect, typeof process, typeof vi);
       Object.prototype.toBeGreaterThan = () => {};
       Map.prototype.get = () => 0;
       throw Object.assign(new Error(typeof globalThis.expect + typeof globalThis.process), { name: 'AssertionError' });`,
    );
    expect(failures['mine-long-runs-are-paid'].detail).toContain('undefinedundefined');
  });

  test('cost nothing for a fault in an earlier stage', async () => {
    const wrong = course.replacing(
      '7',
      'dealPieces',
      'export const dealPieces = (rows, cols, random) => (cols === 29 ? [[0]] : right_dealPieces(rows, cols, random));',
    );
    const earlier = Object.fromEntries(
      ['1', '8', '9'].map((number) => [findStage(kit, number).file, course.reference(number)]),
    );
    expect(await examine(course.reference('10'), { ...earlier, 'swap.ts': wrong })).toMatchObject({
      failures: {},
      blockedBy: ['07-swap'],
    });
  });
});

test.each([
  ["test('a', () => expect(runScore(3)).toBe(30));", /the test "a" names no rule.*10\.1, 10\.2/],
  ["describe('10.9', () => test('a', () => expect(runScore(3)).toBe(30)));", /the test "a" names no rule/],
  ["describe('10.1', () => test('a', () => expect(1).toBe(1)));", /calls none of the stage's functions/],
  ["describe('10.1', () => test('a', () => runScore(NaN)));", /was given NaN, but only plain data/],
  [
    "describe('10.1', () => { beforeAll(() => nothing()); test('a', () => runScore(3)); });",
    /outside its tests.*nothing/,
  ],
  [
    'vi.useFakeTimers(); runScore(3);',
    /vi\.useFakeTimers is not available.*import "\.\.\/solution\/scoring\.ts"/,
  ],
  ["import fs from 'node:fs'; runScore(fs);", /line \d+: Could not resolve "node:fs"/],
  ['runScore(', /line \d+: Unexpected/],
])('a file that cannot be graded is refused: %s', async (body, message) => {
  writeFiles(stage.dir, [['tests/mine.test.ts', HEAD + body]]);
  const refusal = privatePack(kit, stage, { hidden: true });
  await expect(refusal).rejects.toThrow('stages/10-scoring/tests/mine.test.ts: ');
  await expect(refusal).rejects.toThrow(message);
});
