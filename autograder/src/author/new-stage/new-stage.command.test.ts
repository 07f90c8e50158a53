import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findStage } from '@tilework/engine/assembly/course';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test } from 'vitest';
import { tempKit, tilework } from '../../../tests/kits.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { sharePackages } from '../kit-copy.ts';
import { newStage } from './new-stage.ts';
import { wordsOfTheExample } from './template.ts';

const root = await tempKit();
const kit = loadKit(root);
const number = '04';
const id = `${number}-tally-up`;
const json = async (where, ...args) =>
  JSON.parse((await tilework([...args, '--json'], { kit: where })).stdout);

const MORE_MISTAKES = [
  ['last-row-only', 'of pieces)', 'of pieces.slice(-1))', 'pieces.flat()', 'pieces[pieces.length - 1]'],
  ['first-column-skipped', 'of row)', 'of row.slice(1))', '.flat()', '.flatMap((row) => row.slice(1))'],
  ['others-counted', '===', '!==', '===', '!=='],
  ['starts-at-one', 'count = 0', 'count = 1', '.length', '.length + 1'],
].map(([name, ...edit]) => ({
  id: name,
  in: ['tally'],
  hint: `${name}.`,
  edits: [edit.slice(0, 2)],
  twin: [edit.slice(2)],
}));

/** Does what an author would: renames the function, deals with each note, and adds mistakes. */
function finish(files) {
  for (const path of files.map((file) => join(root, file))) {
    const text = readFileSync(path, 'utf8')
      .replaceAll('countColor', 'tally')
      .replace(/"TODO\(author\).*"/, '"pieces are counted"')
      .replace(/^.*TODO\(author\).*\n/gm, '')
      .replace(/Mistake\[\] = \[(?=[^]*tally)/, `$& ...${JSON.stringify(MORE_MISTAKES)},`);
    writeFileSync(path, text);
  }
}

/** Replaces each of the example's sentences that verify names. */
function reword(stage) {
  const course = loadKit(root);
  const problems = wordsOfTheExample(course, findStage(course, stage));
  for (const [first, ...sentences] of problems.map((problem) => problem.split('\n  '))) {
    const path = join(root, 'stages', stage, first.split(' ')[0]);
    const text = sentences.reduce((all, each) => all.replace(each, 'Our words.'), readFileSync(path, 'utf8'));
    writeFileSync(path, text);
  }
  return problems.map((problem) => problem.split(' ')[0]);
}

const WORDED = ['README.md', 'interview.json', 'picture.svg', 'stage.json'];

/** The function that each of a stage's `change` questions is about. */
const askedAbout = (stage) =>
  JSON.parse(readFileSync(join(root, 'stages', stage, 'interview.json'), 'utf8')).changes.map(
    (change) => change.function,
  );

test.each([
  ['Pairs', '03-pairs has that name'],
  ['../up', 'may hold only'],
  ['', 'may hold only'],
  ['7-up', `number will be ${number}`],
  ['kit', 'reserved'],
  ['a'.repeat(41), 'longer than 40'],
])('"%s" cannot name a stage', (name, cause) => {
  expect(() => newStage(kit, name)).toThrow(cause);
  expect(loadKit(root).stages).toEqual(kit.stages);
});

test('a new stage is verified, handed out, checked and graded, and the autograder stays as it was', async () => {
  const untouched = snapshot(root, 'autograder', 'engine');
  const { stage, files } = await json(root, 'new-stage', 'Tally up');
  expect(stage).toBe(id);
  expect(askedAbout(stage)).toEqual(Array(4).fill('countColor'));
  expect(existsSync(join(root, 'node_modules/@tilework/stage-tally-up/stage.json'))).toBe(true);

  const [{ problems }] = (await json(root, 'verify', '--stage', number)).stages;
  expect(problems.map((problem) => /^\S+(?=: | has)/.exec(problem)?.[0]).sort()).toEqual([
    'README.md',
    'interview.json',
    'mistakes/known.ts',
    'picture.svg',
    'solution/tally-up.ts',
    'stage.json',
    'tests/answers/alternative.ts',
    'tests/features.ts',
    'tests/hidden.ts',
    'tests/inputs.ts',
    'tests/visible.ts',
  ]);
  finish(files);
  expect(reword(id)).toEqual(WORDED);
  const inStage = (path) => join(root, 'stages', id, path);
  expect(existsSync(inStage('solution/confirmed.txt'))).toBe(false);
  appendFileSync(inStage('tests/inputs.ts'), "export { contains } from '@tilework/engine/grid';\n");
  expect((await json(root, 'verify', '--stage', number)).stages).toEqual([
    { id, problems: [], warnings: [] },
  ]);
  expect(existsSync(inStage('solution/confirmed.txt'))).toBe(true);
  const { dependencies } = JSON.parse(readFileSync(inStage('package.json'), 'utf8'));
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  expect(dependencies).toHaveProperty('@tilework/stage-grid');
  expect(packages[`stages/${id}`].dependencies).toEqual(dependencies);

  const copy = tempDir();
  expect(await json(root, 'handout', '--out', copy)).toMatchObject({
    solutions: [],
    notes: [expect.stringContaining('no secret seed')],
  });
  sharePackages(copy);
  await json(copy, 'next', number);
  const work = join(copy, 'engine/work/tally-up.ts');
  writeFileSync(
    work,
    'export const tally = (rows, wanted) => rows[0].filter((each) => each === wanted).length;',
  );
  const checked = await tilework(['check', number, '--no-advice'], { kit: copy });
  expect(checked.stdout).toContain('Likely cause: only the first row is counted');

  writeFileSync(work, readFileSync(work, 'utf8').replace('rows[0]', 'rows.flat()'));
  const { students } = await json(root, 'grade', copy, '--stage', number, '--out', tempDir());
  expect(students).toMatchObject([{ status: 'graded', score: 10, max: 10 }]);
  expect(snapshot(root, 'autograder', 'engine')).toEqual(untouched);
});

test('a new lab works as it comes: in verify, in a handout and in a grade', async () => {
  const { stage, files } = await json(root, 'new-stage', 'lamp', '--lab');
  expect(stage).toBe('lab1-lamp');
  expect(askedAbout(stage)).toEqual(Array(4).fill('startLamp'));
  finish(files);
  expect(reword(stage)).toEqual(WORDED);
  expect((await json(root, 'verify', '--stage', 'lab1')).stages).toMatchObject([{ id: stage, problems: [] }]);

  const copy = tempDir();
  expect(await json(root, 'handout', '--out', copy, '--no-share')).toMatchObject({
    labs: [stage],
    solutions: [],
  });
  expect(JSON.parse(readFileSync(join(copy, 'handout.json'), 'utf8')).stages).not.toContain(stage);
  sharePackages(copy);
  await json(copy, 'next', 'lab1');
  const reference = readFileSync(join(root, 'stages', stage, 'solution/lamp.ts'), 'utf8');
  writeFileSync(join(copy, 'engine/work/lamp.ts'), reference.replace('clearTimeout(timer);', ''));
  const { stdout } = await tilework(['check', 'lab1', '--no-advice'], { kit: copy });
  expect(stdout).toMatch(/Lab 1, rule L1.2.*Wait 600 ms.*Likely cause: the timer of an earlier click/s);
  expect((await tilework(['share', 'lab1'], { kit: copy })).stderr).toContain('left sharing out');

  const { students } = await json(root, 'grade', copy, '--stage', 'lab1', '--out', tempDir());
  expect(students).toMatchObject([{ score: 9, max: 10 }]);
  expect(students[0].stages[0].checks.every(({ rule, passed }) => passed === (rule !== 'L1.2'))).toBe(true);
});
