import { existsSync } from 'node:fs';
import { findStage } from '@tilework/engine/assembly/course';
import { expect, test } from 'vitest';
import { inventedClass, saying } from '../../../tests/invented-class.ts';
import { smallCourse } from '../../../tests/kits.ts';
import { marksFile } from '../marks/edits.ts';
import { markedWork } from '../marks/marks.ts';
import { setOutcome } from '../marks/outcomes.ts';

const course = smallCourse();
const GRID = course.referenceOf(findStage(course, '1'));
const SHARES = 'interview:\n  shares: { partly: 80%, not-yet: 50 }\n';
const WORK = { 'a/grid.ts': GRID, 'b/grid.ts': GRID, 'c/grid.ts': `${GRID}\n// c` };
const run = (files, work = WORK) => {
  const made = inventedClass({ 'policy.yaml': SHARES, ...files }, work);
  return { ...made, grade: (options) => made.grade({ isReal: true, ...options }) };
};

/** A marks file from an interviewer who has this run's report. */
function recorded({ marks }, student, outcome, { round = 1, marker = 'Mia' } = {}) {
  const { version, work } = markedWork(marks).get(student);
  const by = { id: [marker, student, outcome, round, marks.marks.length].join(), marker };
  const mark = setOutcome({ ids: [student], version, work }, marks.marks, by, round, outcome);
  return JSON.stringify(marksFile({ stages: ['01-grid'] }, marks.history.folder, [mark]));
}

test('a regrade keeps the questions, a retake changes them, and copies get different ones', async () => {
  const { grade, read, at } = run({ 'policy.yaml': 'format: 1' });
  const asked = async (options) => {
    const { scores } = await grade({ interviews: true, reports: true, ...options });
    expect(scores).toEqual({ a: 10, b: 10, c: 10 });
    return JSON.parse(read(`${options?.out ?? 'out'}/interviews.json`)).students.map(
      ({ questions }) => questions,
    );
  };
  const first = await asked();
  expect(first.map(({ length }) => length)).toEqual([3, 3, 3]);
  expect(first[0]).not.toEqual(first[1]);
  expect(await asked({ out: 'elsewhere' })).toEqual(first);
  for (const { answer } of first[0].filter(({ kind }) => kind === 'change')) {
    const words = answer.split(/[`*'"&<]/).toSorted((a, b) => b.length - a.length)[0];
    expect(read('out/interview-keys.html')).toContain(words);
    for (const page of ['interview-sheets.html', 'feedback/a.html'])
      expect(read(`out/${page}`)).not.toContain(words);
  }
  const retake = await asked({ round: 2 });
  const changeIn = (questions) => questions.find(({ kind }) => kind === 'change');
  for (const [index, questions] of retake.entries())
    expect(changeIn(questions)).not.toEqual(changeIn(first[index]));
  await grade({ reports: true });
  expect(existsSync(at('out/interviews.json'))).toBe(false);
});

test('no question shows the line that another asks for', async () => {
  const only = GRID.slice(0, GRID.indexOf('export function tileRect')).replace('createBoard', 'unused');
  const work = Object.fromEntries([...'abcdefgh'].map((id) => [`${id}/grid.ts`, only]));
  const { grade, read } = run({ 'policy.yaml': 'format: 1' }, work);
  await grade({ interviews: true, reports: true });
  const { students } = JSON.parse(read('out/interviews.json'));
  const bugs = students.flatMap(({ questions }) => questions.filter(({ kind }) => kind === 'bug'));
  expect(new Set(bugs.map(({ asks }) => asks))).toEqual(new Set(['input']));
});

test("a grade waits for the student's own outcome, and keeps its share", async () => {
  const { grade, write } = run({
    'policy.yaml': `${SHARES}  students: [a, b@example.edu]\ngroups: groups.csv`,
    'groups.csv': 'id,group\na,Red\nb,Red\n',
  });
  const first = await grade();
  expect(first.scores).toEqual({ a: 'interview', b: 'interview', c: 10 });
  write('mia.json', recorded(first, 'a', 'partly'));
  expect((await grade({ marks: ['mia.json'] })).scores).toEqual({ a: 8, b: 'interview', c: 10 });

  write('leo.json', recorded(first, 'a', 'explained', { marker: 'Leo' }));
  const disputed = await grade({ marks: ['leo.json'] });
  expect(disputed.scores.a).toBe('interview');
  write('mia.json', recorded(disputed, 'a', 'not-yet'));
  const settled = await grade({ marks: ['mia.json'] });
  expect(settled.scores.a).toBe(5);

  expect((await grade({ round: 2 })).scores.a).toBe(5);
  write('mia.json', recorded(settled, 'a', 'explained', { round: 2 }));
  expect((await grade({ marks: ['mia.json'] })).scores.a).toBe(10);
  for (const id of 'ab') write(`class/${id}/grid.ts`, `${GRID}\n// new`);
  expect((await grade()).scores.a).toBe('interview');
});

test('a sample stays the same when students come, and work that does nothing is not held up', async () => {
  const ids = [...'abcdefghijkl'];
  const { grade, write } = run(
    { 'policy.yaml': `${SHARES}  sample: 50\n  students: [z]` },
    { ...Object.fromEntries(ids.map((id) => [`${id}/grid.ts`, GRID])), 'z/grid.ts': 'export {};' },
  );
  const { scores, warnings } = await grade({ roster: false });
  expect(new Set(ids.map((id) => scores[id]))).toEqual(new Set([10, 'interview']));
  expect([scores.z, warnings]).toEqual([0, saying('Nothing works in the code of z')]);
  write('class/aa/grid.ts', GRID);
  expect((await grade({ roster: false })).scores).toMatchObject(scores);
});

test('a table gives outcomes and scores, corrects itself, and never overrules another marker', async () => {
  const { grade, write } = run({
    'policy.yaml': `${SHARES}rubric: [{ name: Style, points: 10 }]`,
    'room.csv': 'Name;ID;Interview;style;Remark\nAnn;a;Not yet;0;\nBob;b;explained;7,5;\nCat;c;;;\n',
  });
  const first = await grade({ marks: ['room.csv'] });
  expect(first.scores).toEqual({ a: 5, b: 17.5, c: 'unmarked' });
  expect(first.warnings).toEqual(saying('not read: Remark'));
  write('mia.json', recorded(first, 'a', 'explained'));
  expect((await grade({ marks: ['room.csv', 'mia.json'] })).scores.a).toBe(10);
  for (const points of [2, 7.5]) {
    write('room.csv', `id,interview,Style\na,not-yet,0\nb,explained,${points}\n`);
    expect((await grade({ marks: ['room.csv'] })).scores).toMatchObject({ a: 10, b: 10 + points });
  }
  write('other.csv', 'id,Style\nb,3\n');
  await grade({ marks: ['other.csv'] });
  expect((await grade()).scores).toMatchObject({ a: 10, b: 'conflict' });
});

test.each([
  ['id,interview\na,good\n', 'line 2: "good" is no outcome of an interview'],
  ['id,Style\na,11\n', 'line 2: "11" is no score for Style'],
  ['id,Style\na,1\na,2\n', 'line 3: a has two values under "Style"'],
  ['id,Stile\na,1\n', 'Give it a first row such as: id,interview,Style'],
])('the table %j is refused', async (table, message) => {
  const { grade } = run({ 'policy.yaml': 'rubric: [{ name: Style, points: 10 }]', 'room.csv': table });
  await expect(grade({ marks: ['room.csv'], isReal: false })).rejects.toThrow(message);
});

test('a named student who is not there is refused', async () => {
  await expect(run({ 'policy.yaml': `${SHARES}  students: [zed]` }).grade()).rejects.toThrow(
    'nobody here has the id "zed"',
  );
});

test("an instructor's own interviews.json is never replaced", async () => {
  const { grade, read } = run({ 'out/interviews.json': 'mine' });
  await expect(grade({ reports: true })).rejects.toThrow('so it stays as it is');
  expect(read('out/interviews.json')).toBe('mine');
});
