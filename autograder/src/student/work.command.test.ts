import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { tempKit } from '../../tests/kits.ts';
import { Student } from '../../tests/student.ts';

const student = new Student(await tempKit());
const GRID = 'engine/work/grid.ts';
const starter = student.read('stages/01-grid/starter/grid.ts');
const work = () => readdirSync(student.kit.work).sort();
const borrowed = () => JSON.parse(student.read('.tilework/borrowed.json')).stages;

beforeEach(() => student.startAgain());

describe('next', () => {
  test('adds missing earlier starters, and overwrites nothing under any spelling', async () => {
    student.write('engine/work/Flip.ts', '// mine');
    expect((await student.type('next', '2')).stdout).toContain(
      'Added engine/work/grid.ts\nengine/work/Flip.ts is there already',
    );
    expect(work()).toEqual(['Flip.ts', 'grid.ts']);

    student.write(GRID, '');
    expect((await student.type('next', '01-grid')).stdout).toContain('grid.ts is there already');
    expect([student.read(GRID), student.read('engine/work/Flip.ts')]).toEqual(['', '// mine']);
    expect(await student.json('next')).toEqual({
      format: 1,
      stage: '03-pairs',
      added: ['engine/work/pairs.ts'],
    });
  });

  test('lists the stages when it is given one that is not there', async () => {
    const { status, stderr } = await student.type('next', '99');
    expect([status, existsSync(student.kit.work)]).toEqual([2, false]);
    expect(stderr).toContain('Choose one of: 01-grid, 02-flip');
  });
});

describe('reset, borrow and undo', () => {
  test('undo takes back each change in turn, and keeps what was written since', async () => {
    const first = Buffer.from('\ufeff// first try\r\n', 'utf16le');
    student.write(GRID, first);
    expect((await student.type('reset', '1')).stdout).toContain('kept in .tilework/kept/grid.1.ts');
    expect(student.read(GRID)).toBe(starter);
    await student.type('borrow', '1');
    expect([borrowed(), student.read(GRID)]).toEqual([['01-grid'], starter]);
    await student.type('borrow', '1', '--return');
    expect(borrowed()).toEqual([]);
    student.write(GRID, '// second try');

    await student.type('undo');
    expect(borrowed()).toEqual(['01-grid']);
    await student.type('undo');
    expect([borrowed(), student.read(GRID)]).toEqual([[], '// second try']);
    expect((await student.type('undo')).stdout).toContain(
      'since the reset is kept in .tilework/kept/grid.2.ts',
    );
    expect(readFileSync(join(student.root, GRID))).toEqual(first);
    expect(student.read('.tilework/kept/grid.2.ts')).toBe('// second try');
    expect(await student.json('undo')).toEqual({ format: 1, undone: null });
  });

  test('a second reset does not bury the first, and a file gets its own name back', async () => {
    student.write('engine/work/grid.js', '// mine');
    await student.type('reset', '1');
    expect(work()).toEqual(['grid.ts']);
    expect((await student.type('reset', '1')).stdout).toContain('the starter already');
    await student.type('undo');
    expect([work(), student.read('engine/work/grid.js')]).toEqual([['grid.js'], '// mine']);
  });

  test('an undo whose copy is gone changes nothing, and clears the way for the next', async () => {
    student.write(GRID, '// mine');
    await student.type('borrow', '2');
    await student.type('reset', '1');
    student.remove('.tilework/kept');
    expect(await student.type('undo')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is gone'),
    });
    await student.type('undo');
    expect([borrowed(), student.read(GRID)]).toEqual([[], starter]);
  });
});

test.each([
  ['history.json', '{"format":1,"chan', ['reset', '1']],
  [
    'history.json',
    '{"format":1,"changes":[{"action":"reset","stage":"1","file":"../x","copy":"a"}]}',
    ['undo'],
  ],
  ['borrowed.json', '[]', ['borrow', '1']],
  ['hints.json', '{"format":2,"shown":{}}', ['hint', '--task', 'contains']],
])('a damaged %s is named, and nothing is changed: %s', async (name, text, args) => {
  student.write(GRID, '// mine');
  student.write(`.tilework/${name}`, text);
  const { status, stderr } = await student.type(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`${name} .*Fix it`));
  expect([student.read(GRID), student.read(`.tilework/${name}`)]).toEqual(['// mine', text]);
  expect(readdirSync(join(student.root, '.tilework'))).toEqual([name]);
});
