// What the labs promise beyond what verify proves.
import { loadKit } from '@tilework/engine/kit/stages';
import { describe, expect, test } from 'vitest';
import { scoreStage } from '../src/core/score.ts';
import { Course } from './examine.ts';

const course = new Course(loadKit());

describe('the testing lab', () => {
  const IMPORTS = `import { expect, test } from 'vitest';
    import { findGroup } from '@tilework/engine/labs/groups';
    const boards = [[[0]], [[1, 1], [2, 1]], [[0, 1, 0], [1, 0, 1]]];
    const all = () => boards.map((board) => findGroup(board, { row: 0, col: 0 }));`;

  test('has ten faulty versions in check, and ten more in grading', async () => {
    const { checks } = (await course.examinerOf('lab3')).pack.info;
    for (const hidden of [false, true])
      expect(
        checks.filter((check) => check.hidden === hidden && check.max > 0).length,
      ).toBeGreaterThanOrEqual(10);
  });

  test.each([
    ['asserts nothing', `test('runs', () => { all(); });`],
    ['always fails', `test('fails', () => { expect(all()).toBe(null); });`],
    [
      "reads the function's source",
      `test('reads', () => { all(); expect(String(findGroup)).not.toMatch(/slice\\(|flatMap|!color/); });`,
    ],
    [
      'counts its runs',
      `test('counts', () => { all(); globalThis.runs = (globalThis.runs ?? 0) + 1; expect(globalThis.runs).toBeLessThan(3); });`,
    ],
  ])('gives nothing for a test that %s', async (_, source) => {
    const verdict = await course.examine('lab3', { 'groups.test.ts': `${IMPORTS}\n${source}` });
    expect(scoreStage((await course.examinerOf('lab3')).pack.info, verdict).score).toBe(0);
  });
});

describe('a lab with a page', () => {
  test('tells a failure as a short story, with both screens', async () => {
    const source = course.reference('lab1', ['clearInterval(clock);\n    clock =', 'clock =']);
    const { failures } = await course.examine('lab1', { 'memory-app.ts': source });
    const { cause, example } = failures['any-restart'];
    expect(cause.id).toBe('second-timer');
    const { moments } = example.story;
    expect(moments.map(({ text }) => text.replace(/[\d,]+/, 'N'))).toEqual([
      'Start the program.',
      'Press New Game.',
      'Wait N ms.',
    ]);
    expect(moments.at(-1).actual.shapes).not.toEqual(moments.at(-1).expected.shapes);
  });

  test('loses nothing for a bug in a stage that it imports', async () => {
    const files = {
      'memory-app.ts': course.reference('lab1'),
      'grid.ts': course.reference('1', ['left + cell.col', 'left - cell.col']),
    };
    expect((await course.examine('lab1', files)).failures).toEqual({});
  });
});
