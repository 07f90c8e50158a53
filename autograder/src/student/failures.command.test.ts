// A beginner's slips, and what `check` says about each.
import { beforeEach, expect, test } from 'vitest';
import { Student } from '../../tests/student.ts';

const student = new Student();
const check = async (...args) => (await student.type('check', '--no-advice', ...args)).stdout;

beforeEach(() => student.startAgain());

test.each([
  ['createBoard', 'if (items.length !== rows * cols) throw new Error();', 'an error, but not a RangeError.'],
  ['createBoard', '[][0][0] = 1;', 'such as a row that is not there.'],
  ['contains', 'isInside(cell);', 'declare it or import it.'],
  ['contains', 'board.size();', 'which module you import it from.'],
])('%s with %s', async (name, slip, said) => {
  student.solve('1', name, slip);
  expect(await check()).toContain(said);
});

test('a colour is named by its number and by the letter that draws it', async () => {
  student.solve('1');
  student.solve('7', 'select', 'if (table.selected) return { ...table, selected: null };');
  expect(await check('7')).toMatch(/pieces\[\d]\[\d] is \d \([A-Z]\), but should be \d \([A-Z]\)/);
  student.solve('12', 'removeElement', 'return field;');
  expect(await check('12')).toMatch(/is \d \([A-Z]\), but should be null/);
});

test('after skipping ahead, the way back starts at the earliest stage that was skipped', async () => {
  expect((await student.type('next', '3')).stdout).toContain('You can write those stages later.');
  expect(await check()).toContain('Write shuffle in');
  student.solve('1');
  await student.type('next', '7');
  student.solve('7');
  expect(await check()).toContain('Write cellAt in');
});

test('a missing import gets one piece of advice, and none for each use of its value', async () => {
  student.solve('1', 'contains', 'const size = sizeOf(board);\n  if (size.rows < 1) return false;');
  expect((await student.json('check')).advice.findings).toMatchObject([
    { code: 'TS2552', message: expect.stringContaining("Cannot find name 'sizeOf'") },
  ]);
});
