import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { allStages, findStage } from '../assembly/course.ts';
import { tempDir } from '../testing/folders.ts';
import { filesUnder, readText } from './files.ts';
import { namedIn } from './needs.ts';
import { kitRoot, loadKit } from './stages.ts';

const real = join(kitRoot(), 'stages');
const FILES = Object.fromEntries(
  readdirSync(real)
    .flatMap((id) => filesUnder(join(real, id), (path) => path.includes('/')).map((file) => `${id}/${file}`))
    .filter((path) => /^(0\d|1[0-2]|lab[1-6])-.*\/(README.md|stage.json|package.json|main.ts)$/.test(path))
    .map((path) => [`stages/${path}`, readText(join(real, path))]),
);
const root = tempDir(FILES);

/** The real course, with this course.yaml and these other files. */
function load(yaml, more = undefined) {
  const dir = more ? tempDir({ ...FILES, ...more }) : root;
  writeFileSync(join(dir, 'course.yaml'), yaml);
  return loadKit(dir);
}
const numbers = (stages) => stages.map(({ number }) => number).join(' ');
const changed = (id, fields) => ({
  [`stages/${id}/stage.json`]: JSON.stringify({ ...JSON.parse(FILES[`stages/${id}/stage.json`]), ...fields }),
});

describe('course.yaml', () => {
  test.each([
    ['', 'Tilework'],
    ['# nothing yet\nname:\nleaveOut:', 'Tilework'],
    ['\ufeffname: "CS 1: <b>Tiles</b> #2"\r\nleaveOut: []\r\n', 'CS 1: <b>Tiles</b> #2'],
    ['name: 007', '007'],
  ])('%j names the course %s', (yaml, name) => expect(load(yaml)).toMatchObject({ name, leftOut: [] }));

  test.each([
    ['name: A\nleaveout: [6]', 'line 2: "leaveout" is unknown (known here: format, name, leaveOut)'],
    ['name: CS 1: Tiles', 'Put text that has a colon in quotes'],
    ['name: "A\\e[2J"', 'must be one line of plain text'],
    ['leaveOut: [60]', 'line 1: There is no stage "60"'],
    ['leaveOut: 0, 1-12, lab1, lab2, lab3, lab4, lab5, lab6', 'leaves out every stage'],
  ])('%j is refused', (yaml, cause) => expect(() => load(yaml)).toThrow(cause));
});

describe('leaving out', () => {
  test.each([
    ['warm-up', '00'],
    ['2', '02 03 04 05 06 07 08 09 10 lab1 lab2 lab3 lab4 lab5 lab6'],
    ['3', '03 04 05 06 lab1 lab2 lab4 lab5 lab6'],
    ['4', '04 05 lab1 lab2 lab4 lab5 lab6'],
    ['5', '05 lab1 lab2 lab4 lab5 lab6'],
    ['6', '06 lab2'],
    ['7', '07 08 09 10 lab3 lab4'],
    ['8', '08 09 10 lab4'],
    ['9', '09 10 lab4'],
    ['10', '10 lab4'],
    ['11', '11 12 lab5'],
    ['12', '12 lab5'],
    ['11-12', '11 12 lab5'],
    ['07-12', '07 08 09 10 11 12 lab3 lab4 lab5'],
    ['lab1', 'lab1 lab2 lab4 lab5 lab6'],
    ...['lab2', 'lab3', 'lab4', 'lab5', 'lab6'].map((lab) => [lab, lab]),
  ])('%s takes %s, by the line that the refusal gives', (typed, gone) => {
    let kit;
    try {
      kit = load(`leaveOut: [${typed}]`);
    } catch ({ message }) {
      kit = load(message.split('\n').at(-1));
    }
    expect(numbers(kit.leftOut)).toBe(gone);
    expect(allStages(kit)).toHaveLength(19 - kit.leftOut.length);
  });

  test('says what needs the stage, and so does deleting its folder', () => {
    expect(() => load('leaveOut: 6')).toThrow(/lab2-match-tiles needs 06-reveal[^]*leaveOut: \[6, lab2\]$/);
    expect(() => findStage(load('leaveOut: 6, lab2'), '06', 'term.yaml, line 4')).toThrow(
      'term.yaml, line 4: 06-reveal is left out of this course, by "leaveOut" in course.yaml.',
    );
    const dir = tempDir(FILES);
    rmSync(join(dir, 'stages/06-reveal'), { recursive: true });
    expect(() => loadKit(dir)).toThrow(/lab2-match-tiles needs "06", which is not in[^]*leaveOut: \[lab2\]$/);
  });

  test.each(['as in stage 6', 'in [the next](../06-reveal/README.md)', 'in Match the Tiles'])(
    'is refused while a lesson says "%s"',
    (text) =>
      expect(() => load('leaveOut: 6, lab2', { 'stages/12-tetris/README.md': text })).toThrow(
        '12-tetris needs 06-reveal: its lesson',
      ),
  );

  test("never makes the primer or the students' manual wrong", () => {
    for (const page of ['stages/00-primer/README.md', 'docs/students.md']) {
      const named = namedIn(join(kitRoot(), page), allStages(load(''))).map(({ named }) => named);
      expect(new Set(named), page).toEqual(new Set(['01-grid']));
    }
  });
});

test.each([
  [
    { 'stages/012-more/stage.json': FILES['stages/01-grid/stage.json'].replace('grid.ts', 'a.ts') },
    /12-\w+ and .*12-\w+ have the same number/,
  ],
  [changed('12-tetris', { file: 'grid.ts' }), /01-grid and .*12-tetris have the same "file"/],
  [changed('12-tetris', { point: 5 }), /stage.json is not valid: "point" is unknown \(known here: format, /],
  [changed('12-tetris', { game: 'tetris' }), /stage.json: there is no game "tetris". Write null, or one of/],
  [
    changed('lab6-own-game', { after: 'lab9' }),
    /lab6-own-game needs "lab9", which is not in stages\/: "after" in its stage.json/,
  ],
  [changed('lab1-memory', { after: 'lab6' }), /stage.json: "after" leads back to this stage/],
])('a wrong stage.json is refused (%#)', (files, cause) => expect(() => load('', files)).toThrow(cause));

test('a stage.json may have "needs"', () =>
  expect(load('', changed('12-tetris', { needs: ['01'] })).stages).toHaveLength(12));
