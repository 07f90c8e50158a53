import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { tempKit } from '../../tests/kits.ts';
import { Student } from '../../tests/student.ts';
import { userEnv } from '../support/processes.ts';

const student = new Student(await tempKit());
const check = (...args) => student.type('check', '--no-advice', ...args);
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);
const SHIFTED = 'if (cell.col > 0) return { x: -9, y: -9, width: 1, height: 1 };';

beforeEach(() => student.startAgain());

test('next and check take a student from the first stage to the last', async () => {
  expect(lastLine(await check())).toBe('Next: npx tilework next');
  expect((await student.json('status')).stages[2].state).toBe('not-started');
  for (const { number, file, tasks } of student.kit.stages) {
    expect((await student.type('next')).stdout).toContain(`Added engine/work/${file}`);
    const before = await check();
    expect(before.status).toBe(1);
    expect(before.stdout.match(/^ {2}to do /gm)).toHaveLength(tasks.length);
    expect(before.stdout).toContain(`Write ${tasks[0].function} in engine/work/${file}`);
    expect(before.stdout).not.toMatch(/FAILING|error/i);

    student.solve(number);
    const after = await check();
    expect([after.status, lastLine(after)]).toEqual([
      0,
      number === '03' ? 'Next: npm start' : 'Next: npx tilework next',
    ]);
    expect(after.stdout).toMatch(new RegExp(`hidden checks.* on rules? .*${Number(number)}\\.1`));
  }
  const { current, stages } = await student.json('status');
  expect(current).toBe('03-pairs');
  expect(stages.map(({ state }) => state)).toEqual(['passed', 'passed', 'passed']);
});

test('only the first failure is shown in full, with its log, capped and made harmless', async () => {
  student.write(
    'engine/work/grid.ts',
    `import { Todo } from '@tilework/engine';
     export function createBoard() { throw new Todo('createBoard'); }
     export function contains() { for (let n = 0; n < 500; n++) console.log('\\u001b[2Jline', n); return true; }
     export function tileRect() { return null; }`,
  );
  const { status, stdout } = await check();
  expect(status).toBe(1);
  expect(stdout).toMatch(/to do +createBoard[^]*FAILING +contains[^]*FAILING +tileRect/);
  expect(stdout.match(/\w+ was given/g)).toEqual(['contains was given']);
  expect(stdout).toContain('\\u001b[2Jline 0');
  expect(stdout).not.toMatch(/line 499/);
  expect(stdout).toContain('Fix contains in engine/work/grid.ts');
});

test('a syntax error is pointed at by its line, and no function is blamed', async () => {
  student.write('engine/work/grid.ts', '\n\nexport function (');
  expect((await check()).stdout).toContain('Fix line 3 of grid.ts.');
});

test('an earlier stage at fault is named, and borrowing it clears the way but earns nothing', async () => {
  student.solve('1', 'tileRect', SHIFTED);
  student.solve('2');
  const blocked = await check('2');
  expect(blocked.status).toBe(1);
  expect(blocked.stdout).toContain('Stage 02 passes once stage 01 is right.');
  expect(blocked.stdout).toContain('tileRect was given');

  await student.type('borrow', '1');
  expect((await check()).status).toBe(0);
  const { stdout } = await student.type('status');
  expect(stdout).toMatch(/01 Grid +borrowed +earns nothing\n> 02 Flip +passed/);
  expect(stdout).toContain('pass in 1 of');
  expect(await check('1')).toMatchObject({ status: 1, stdout: expect.stringContaining('Fix tileRect') });
});

test('an earlier stage that passes its own checks and breaks a later one leads to compare', async () => {
  student.solve('1', 'tileRect', SHIFTED.replace('cell.col > 0', 'layout.gap === 0'));
  student.solve('2');
  const ran = await check();
  expect(ran.stdout).toMatch(/once stage 01 is right[^]*01 Grid +passed/);
  expect(lastLine(ran)).toBe('Next: npx tilework compare 01');
});

test('hints come one at a time, for the task that check points at', async () => {
  student.solve('1', 'contains', 'return true;');
  const { hints } = student.kit.stages[0].tasks[1];
  const { stdout } = await student.type('hint');
  expect(stdout).toContain(`Hint 1 of 3: ${hints[0]}`);
  expect(stdout).not.toContain(hints[1]);
  expect(await student.json('hint', '1')).toMatchObject({ function: 'contains', hints: hints.slice(0, 2) });
  await student.type('hint', '--task', 'contains');
  expect(await student.json('hint', '--task', 'contains')).toMatchObject({ hints, isNew: false });
  student.solve('1');
  expect((await student.type('hint')).stdout).toContain('No task of stage 01 fails');
});

test('type and lint findings follow the verdict, cost nothing, and are never stale', async () => {
  student.solve('1', 'contains', "const unused: number = 'text';\n  if (cell.row == -1) return false;");
  const first = await student.type('check');
  expect(first.status).toBe(0);
  expect(first.stdout).toMatch(
    /passes[^]*costs no points\n.*grid.ts:\d+:9 +TS2322[^]*eqeqeq[^]*\nNext: .*\n$/,
  );
  expect((await student.type('check')).stdout).toBe(first.stdout);

  student.solve('1', 'contains', 'console.log(structuredClone(cell));');
  student.write('.tilework/advice.json', 'damaged');
  expect(await student.json('check')).toMatchObject({ passed: true, advice: { findings: [] } });
});

test('--watch gives a verdict for each save, and outlives a damaged file', async () => {
  student.solve('1');
  const bin = join(student.root, 'autograder/bin/tilework.js');
  const child = spawn(process.execPath, [bin, 'check', '--watch', '--json', '--no-advice'], {
    env: userEnv(),
  });
  onTestFinished(() => void child.kill());
  const [lines, errors] = [child.stdout, child.stderr].map((input) =>
    createInterface({ input })[Symbol.asyncIterator](),
  );
  const state = async () => JSON.parse((await lines.next()).value).stages[0].state;

  expect(await state()).toBe('passed');
  student.solve('1', 'contains', 'while (true) {}');
  expect(await state()).toBe('failing');
  student.write('.tilework/borrowed.json', '{');
  expect((await errors.next()).value).toContain('borrowed.json');
  student.solve('1');
  student.remove('.tilework/borrowed.json');
  expect(await state()).toBe('passed');
});

test.each([
  [{ '01-grid.ts': 'right' }, '01-grid.ts'],
  [{ 'src/Grid (1).ts': 'right' }, 'src/Grid (1).ts'],
  [{ 'grid.ts': 'starter', 'grid-2.ts': 'right' }, 'grid-2.ts'],
  [{ 'grid.ts': "export * from './coverage/cells';", 'coverage/cells.ts': 'right' }, 'grid.ts'],
  [{ 'grid.ts': "export * from './lib/pairs';", 'lib/pairs.ts': 'right' }, 'grid.ts'],
])('check and grade agree on which file is the stage among %j', async (files, file) => {
  const sources = { right: 'solution', starter: 'starter' };
  for (const [path, text] of Object.entries(files)) {
    student.write(
      `engine/work/${path}`,
      text in sources ? student.read(`stages/01-grid/${sources[text]}/grid.ts`) : text,
    );
  }
  const [checked, graded] = await Promise.all([
    student.json('check', '--no-advice'),
    student.json('grade', '--stage', '1'),
  ]);
  expect(checked).toMatchObject({ passed: true, stages: [{ id: '01-grid', file: `engine/work/${file}` }] });
  expect(graded.students[0].score).toBe(10);
});
