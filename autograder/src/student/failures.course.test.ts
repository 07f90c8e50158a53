// What `check` says in the later stages of the real course.
import { beforeEach, expect, test } from 'vitest';
import { tempKit } from '../../tests/kits.ts';
import { Student } from '../../tests/student.ts';

const student = new Student(await tempKit('real'));
const check = async (...args) => (await student.type('check', '--no-advice', ...args)).stdout;

beforeEach(() => student.startAgain());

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
