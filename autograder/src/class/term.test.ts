// What a term adds to a run, with the verdicts given by the test. tests/graded-term.browser.test.ts plays a whole one.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@tilework/engine/kit/files';
import { loadKit } from '@tilework/engine/kit/stages';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gradescopeEntry } from '../../tests/downloads.ts';
import { CLASS, code, inventedClass as course, LATE, saying } from '../../tests/invented-class.ts';
import { smallCourse } from '../../tests/kits.ts';
import { snapshot } from '../../tests/snapshot.ts';
import { readAssignment } from '../policy/assignment.ts';
import { parsePolicy } from '../policy/policy.ts';
import { readTime } from './downloads/dates.ts';
import { failing } from './testing.ts';

const kit = smallCourse();

describe('times', () => {
  test.each([
    ['2027-03-01T14:05:09Z', '2027-03-01T14:05:09Z'],
    ['2027-03-01 14:05:09 -0500', '2027-03-01T14:05:09-0500'],
    ['Mar 1, 2027 205 PM', '2027-03-01T14:05:00'],
    ['Mar 1, 2027 4_17 PM', '2027-03-01T16:17:00'],
    ['Mar 1, 2027 1205 AM', '2027-03-01T00:05:00'],
    ['13 September 2025 310 PM', '2025-09-13T15:10:00'],
    ['Monday, 1 March 2027, 9:00\u202fPM', '2027-03-01T21:00:00'],
    ['1 mars 2027 14 h 05', '2027-03-01T14:05:00'],
    ['01.03.2027 14:05', '2027-03-01T14:05:00'],
    ['3/1/2027 14:05', undefined],
    ['Mar 1, 2027', undefined],
    ['2027-02-30 10:00', undefined],
  ])('%s is %s', (text, time) => expect(readTime(text)).toBe(time));

  const timed = (table, more = '') =>
    course({ 'policy.yaml': `${LATE}times: times.csv\n${more}`, 'times.csv': table }).grade();

  test.each([
    'id,submitted\na,2027-03-01 23:59\nb,2027-03-03 00:01\n',
    'username,datetime,score\nb,2027-03-03T05:01:00Z,1\nb,2027-03-01T00:00:00Z,0\na,2027-03-02T04:59:00Z,1\n',
    'Times\r\nE-mail;Submitted at\r\nA@example.edu;2/25/2027 1:00 PM\r\nb@example.edu;3/3/27 12:01 AM\r\nc@example.edu;-',
  ])('%j makes b two days late', async (table) =>
    expect((await timed(table)).scores).toEqual({ a: 10, b: 8, c: 'missing' }),
  );

  test('an extension counts from them, and a doubt is refused', async () => {
    expect(
      (await timed('id,time\nb,2027-03-03 00:01', 'extensions: [{ student: b, days: 1 }]')).scores.b,
    ).toBe(9);
    expect((await timed('id,time\nz,2027-03-03 00:01')).warnings).toEqual(
      saying('line 2: the table names students who are not here: z'),
    );
    await expect(timed('id,time\nb,3/2/2027 10:00')).rejects.toThrow(/line 2: .* day or the month first/);
    await expect(timed('id,email,time\na,b@example.edu,2027-03-03 00:01')).rejects.toThrow('fits a and b');
    await expect(timed('id,when\nb,now')).rejects.toThrow('such as: id,submitted');
  });

  test.each(['27-03-04 22:10', '27/03/04 22:10', '1970-01-01 00:00', '2207-03-01 10:00'])(
    '%s is refused',
    (time) =>
      expect(timed(`id,time\nb,${time}`)).rejects.toThrow(/line 2: .* over half a year from the due date/),
  );

  test('work without one has no grade while lateness is charged', async () => {
    const scores = async (policy, download) =>
      (await course({ 'policy.yaml': policy }, download).grade({ roster: false })).scores;
    expect((await timed('id,time\na,2027-03-01 10:00')).scores).toMatchObject({ a: 10, b: 'no-time' });
    expect(await scores(LATE)).toEqual({ a: 'no-time', b: 'no-time' });
    expect(await scores(`${LATE}overrides: [{ student: a, daysLate: 0, reason: r }]`)).toEqual({
      a: 10,
      b: 'no-time',
    });
    expect(await scores(`${LATE}overrides: [{ student: a, daysLate: 2, reason: r }]`)).toEqual({
      a: 8,
      b: 10,
    });

    const canvas = { 'ann_LATE_101_9001_grid.ts': code('a'), 'bob_102_9002_grid.ts': code('b') };
    expect(await scores(LATE, canvas)).toEqual({ 101: 'no-time', 102: 10 });
    expect(await scores(LATE.replace('10 }', '0 }'), canvas)).toEqual({ 101: 10, 102: 10 });
    await expect(scores(`${LATE}extensions: [{ student: 110, days: 2 }]`, canvas)).rejects.toThrow(
      'nobody here has the id "110"',
    );
  });

  test("Gradescope's extensions count, and late work waits if the export does not list them", async () => {
    const entry = (id, extensions) =>
      gradescopeEntry(`submission_${id}`, [{ id, submittedAt: '2027-03-03T20:00:00Z' }]) +
      (extensions
        ? `  :results:\n    score: 10.0\n    extra_data:\n      format: 1\n      extensions:${extensions}\n    tests: []\n`
        : '');
    const download = {
      'submission_metadata.yml':
        entry('1', "\n        '1': '2027-03-04T20:59:59.999-08:00'") + entry('2', ' {}') + entry('3'),
      ...Object.fromEntries([1, 2, 3].map((id) => [`submission_${id}/grid.ts`, code(id)])),
    };
    const scores = async (more) =>
      (await course({ 'policy.yaml': LATE + more }, download).grade({ roster: false })).scores;
    expect(await scores('')).toEqual({ 1: 10, 2: 8, 3: 'extension' });
    expect(await scores('extensions: []')).toEqual({ 1: 10, 2: 8, 3: 8 });
  });
});

describe('groups', () => {
  const grouped = (table, more = {}) =>
    course(
      { 'policy.yaml': 'groups: g.csv', 'g.csv': table, ...more },
      { ...CLASS, 'b/grid.ts': code('bug') },
    ).grade();

  test('share the one submission, or the last', async () => {
    expect((await grouped('student,team\nb,Red\nc,red\n')).scores).toEqual({ a: 10, b: 8, c: 8 });
    const times = {
      'policy.yaml': `${LATE}groups: g.csv\ntimes: t.csv`,
      't.csv': 'id,time\na,2027-03-02 10:00\nb,2027-03-01 10:00',
    };
    expect((await grouped('id,group\na,1\nb,1\nc,1\n', times)).scores).toEqual({ a: 9, b: 9, c: 9 });
  });

  test('are never guessed', async () => {
    expect((await grouped('id,group\na,1\nb,1\nc,1\n')).scores).toEqual({
      a: 'group',
      b: 'group',
      c: 'group',
    });
    await expect(grouped('id,group\na,1\na,2\n')).rejects.toThrow('line 3: a is in the group "1" already');
  });

  test.each(['N/A', 'n.a.', 'none', 'Solo', '0', '#N/A', '#REF!', 'No group', '—', '?', 'TBD'])(
    'are never called %s',
    async (word) =>
      expect((await grouped(`id,group\na,${word}\nb,${word}\nc,${word}\n`)).scores).toEqual({
        a: 10,
        b: 8,
        c: 'missing',
      }),
  );

  test('wait if one is so large that its name may mean "no group"', async () => {
    const ids = [...'abcdefg'];
    const files = {
      'policy.yaml': 'groups: g.csv\ntimes: g.csv',
      'g.csv': [
        'id,group,time',
        ...ids.map((id, at) => `${id},${at < 5 ? 'ensam' : 'Red'},2027-03-01 10:0${at}`),
      ].join('\n'),
    };
    const { scores } = await course(
      files,
      Object.fromEntries(ids.map((id) => [`${id}/grid.ts`, code(id)])),
    ).grade({ roster: false });
    expect(Object.values(scores)).toEqual([...Array(5).fill('group'), 10, 10]);
  });

  test('may give their name to an upload', async () => {
    const upload = (team, text) => ({
      [`Tiles_${team}_attempt_2027-03-02-14-05-01.txt`]: `Name: ${team}\nAssignment: Tiles\n`,
      [`Tiles_${team}_attempt_2027-03-02-14-05-01_grid.ts`]: code(text),
    });
    const files = {
      'policy.yaml': `${LATE}groups: g.csv`,
      'g.csv': 'id,group\na,Team 1\nb,Team 1\nc,Team 2',
    };
    const { scores, roster } = await course(files, {
      ...upload('Team_1', 'right'),
      ...upload('Team_2', 'bug'),
    }).grade();
    expect([scores, roster.filled]).toEqual([{ a: 9, b: 9, c: 7.2 }, 3]);
  });

  test("find a number under the roster's column of the same name, or ask", async () => {
    const roster =
      'Student,ID,SIS User ID,SIS Login ID,Section,Tiles (5)\nAda,101,102,ada,A,\nBo,102,900,bo,A,\nCy,103,901,cy,A,';
    const scores = async (table) => {
      const files = { 'roster.csv': roster, 'policy.yaml': 'groups: g.csv', 'g.csv': table };
      return (await course(files, { 'cy_103_9001_grid.ts': code('c') }).grade()).scores;
    };
    expect(await scores('SIS User ID,group\n102,Red\n901,Red')).toEqual({ 101: 10, 102: 'missing', 103: 10 });
    expect(await scores('id,group\n102,Red\n103,Red')).toEqual({ 101: 'missing', 102: 10, 103: 10 });
    await expect(scores('Student number,group\n102,Red\n901,Red')).rejects.toThrow('line 2 fits 101 and 102');
  });
});

test('added work outlasts a regrade, and must say whose it is', async () => {
  const { grade } = course({ 'c@example.edu/grid.ts': code('bug'), 'mystery/grid.ts': code('') });
  await expect(grade({ add: ['mystery'] })).rejects.toThrow('does not say whose work it is');
  await grade({ add: ['c@example.edu'] });
  expect(await grade()).toMatchObject({ scores: { a: 10, b: 10, c: 8 }, moved: [] });
  await expect(grade({ stage: ['2'] })).rejects.toThrow('was added for stage 01');
});

test("added work is its group's, until a newer upload comes", async () => {
  const { grade, write } = course(
    { 'policy.yaml': 'groups: g.csv', 'g.csv': 'id,group\na,Red\nc,Red', 'late/c/grid.ts': code('fixed') },
    { ...CLASS, 'a/grid.ts': code('bug') },
  );
  expect((await grade({ add: ['late/c'] })).scores).toEqual({ a: 10, b: 10, c: 10 });
  expect((await grade()).scores).toEqual({ a: 10, b: 10, c: 10 });
  write('class/a/grid.ts', code('another bug'));
  for (const add of [[], ['late/c']]) expect((await grade({ add })).scores).toEqual({ a: 8, b: 10, c: 8 });
});

test.each([true, false])(
  'added work never takes the time of the upload that it replaces (graded before: %s)',
  async (isRegrade) => {
    const times = 'id,time\na,2027-03-01 10:00\nb,2027-03-01 10:00\nc,2027-03-02 10:00';
    const { grade, write } = course({
      'policy.yaml': `${LATE}times: t.csv`,
      't.csv': times,
      'a/grid.ts': code('new'),
      'c/grid.ts': code('c'),
    });
    if (isRegrade) await grade();
    expect((await grade({ add: ['a', 'c'] })).scores).toEqual({ a: 'no-time', b: 10, c: 9 });
    write('t.csv', `${times}\na,2027-03-03 10:00`);
    expect((await grade({ add: ['a'] })).scores).toEqual({ a: 8, b: 10, c: 9 });
  },
);

test("--student gives the score of the class's run, and changes nothing", async () => {
  const { grade, at } = course({
    'policy.yaml': `${LATE}groups: g.csv\noverrides: [{ student: a, daysLate: 2, reason: r }]`,
    'g.csv': 'id,group\nb,Red\nc,Red',
    'b/grid.ts': code('bug'),
  });
  await grade({ student: 'a' });
  expect(existsSync(at('out'))).toBe(false);
  expect((await grade({ add: ['b'] })).scores).toEqual({ a: 8, b: 8, c: 8 });
  const before = snapshot(at('out'));
  const { scores, text } = await grade({ student: 'C@example.edu', policy: undefined });
  expect([scores, text]).toEqual([
    { c: 8 },
    expect.stringContaining('The results folder has the same: 8/10.'),
  ]);
  expect((await grade({ student: 'c', policy: false })).text).toContain('The results folder has 8/10.');
  await expect(grade({ student: 'z' })).rejects.toThrow('--student: nobody here has the id "z"');
  expect(snapshot(at('out'))).toEqual(before);
});

test('a voided check must exist', async () => {
  const { grade } = course({ 'policy.yaml': 'void: [{ stage: 1, check: nothing, reason: Wrong }]' });
  await expect(grade()).rejects.toThrow(/line 1: 01-grid has no check "nothing". Choose one:\n {2}\w/);
});

describe('assignments', () => {
  const TERM = `timeZone: UTC
late: { percentPerDay: 10 }
slipDays: 3
extensions: [{ student: a, days: 1 }]
assignments:
  one: { stages: 1, due: 2027-03-01, times: one.csv, solutionsThrough: 1 }
  two: { stages: 2-3, due: 2027-04-01, times: two.csv }
`;
  const times = (day) => `id,time\na,${day} 12:00\nb,${day} 12:00`;

  test('spend slip days in order, and say when a regrade has changed what is left', async () => {
    const { grade, read, write } = course({
      'policy.yaml': TERM,
      'one.csv': times('2027-03-03'),
      'two.csv': times('2027-04-04'),
    });
    const run = (assignment) => grade({ assignment, out: assignment });
    expect(await run('two')).toMatchObject({
      scores: { a: 'slip-days', b: 'slip-days' },
      warnings: saying('leave out one'),
    });
    expect((await run('one')).scores).toMatchObject({ a: 10, b: 10 });
    expect(read('one/term.csv')).toContain('\na,,10,,,30,,3,0,two\n');
    expect((await run('two')).scores).toEqual({ a: 20, b: 16, c: 'missing' });
    expect(read('two/term.csv').split('\n').slice(1, 4)).toEqual([
      'a,,10,20,30,30,100,3,0,',
      'b,,10,16,26,30,86.67,3,0,',
      'c,,,,0,30,0,0,3,one two',
    ]);
    await expect(grade({ out: 'two', stage: ['2'], policy: undefined })).rejects.toThrow(
      'with --assignment two',
    );
    await expect(grade({ out: 'two', policy: false })).rejects.toThrow('holds the grades of two');

    write('one.csv', times('2027-03-02'));
    expect((await run('one')).warnings).toEqual(saying('since the last run of two'));
    expect(read('one/term.csv')).toContain('\nb,,10,,,30,,3,0,two\n');
    await expect(grade({ assignment: 'two', out: 'one' })).rejects.toThrow('holds the grades of one');
    write('policy.yaml', `${TERM}due: 2027-03-01`);
    await expect(run('one')).rejects.toThrow('line 8: "due" is about one assignment');
  });

  test('spend none where lateness is free', async () => {
    const policy = TERM.replace('one.csv', 'one.csv, late: { percentPerDay: 0 }');
    const { grade } = course({
      'policy.yaml': policy,
      'one.csv': times('2027-03-09'),
      'two.csv': times('2027-04-04'),
    });
    expect((await grade({ assignment: 'one', out: 'one' })).late).toEqual([
      { id: 'a', days: 7 },
      { id: 'b', days: 8 },
    ]);
    expect((await grade({ assignment: 'two', out: 'two' })).scores).toMatchObject({ a: 20, b: 20 });
  });

  test('never spend a slip day twice under two kinds of id', async () => {
    const { grade, read, write } = course({
      'policy.yaml': TERM.replace(/extensions.*\n/, ''),
      'one.csv': 'id,time\n101,2027-03-04 12:00',
      'two.csv': times('2027-04-03'),
      'canvas/ann_LATE_101_9001_grid.ts': code('a'),
    });
    await grade({ assignment: 'one', out: 'one', path: 'canvas', roster: false });
    expect((await grade({ assignment: 'two', out: 'two' })).scores).toMatchObject({ a: 'slip-days' });
    expect(read('two/term.csv')).toContain('\n101,ann,10,,,30,,3,0,two\n');
    write('roster.csv', 'Student,ID,SIS Login ID,Section,Tiles (5)\nAda,101,a,A,\nBo,102,b,A,');
    expect((await grade({ assignment: 'two', out: 'two' })).scores).toEqual({ a: 16, b: 20 });
  });

  test('must be named', () => {
    const policy = course({ 'policy.yaml': TERM }).at('policy.yaml');
    expect(() => readAssignment(kit, { policy, assignment: 'six' })).toThrow(
      '--assignment one\n  --assignment two',
    );
    expect(() => parsePolicy('term.yaml', TERM, kit)).toThrow('is for a whole term');
  });
});

test('a term that release 86dd743 began goes on with its ledger, its added work and its seed', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const { grade, read } = course(
    unzipSync(readFileSync(new URL('../../tests/release-2/term.zip', import.meta.url))),
  );
  const run = (name, flags) =>
    grade({ path: name, assignment: name, out: `grades/${name}`, policy: 'term.yaml', ...flags });
  vi.stubEnv('TILEWORK_SEED', 'tilework');
  await expect(run('one', { verdicts: { bob: [failing(1)] } })).rejects.toThrow('another seed');

  vi.stubEnv('TILEWORK_SEED', 'an invented seed');
  expect((await run('two')).scores).toEqual({ ann: 8, bob: 10, cy: 'missing' });
  expect(read('grades/two/term.csv')).toContain(
    'ann,Invented A,10,8,18,20,90,2,0,\nbob,Invented B,10,10,20,20,100,2,0,\ncy,Invented C,8,,8,20,40,2,0,two',
  );
  expect(await run('one')).toMatchObject({ scores: { ann: 10, bob: 10, cy: 8 }, moved: [], warnings: [] });
});

test.each([
  ['term.yaml', 'shiny', 5],
  ['own-game-rubric.yaml', undefined, 40],
])('the example %s is a policy whose rubric has its points', (name, assignment, points) => {
  const text = readText(join(kit.root, 'autograder/examples', name));
  expect(parsePolicy(name, text, loadKit(), assignment).rubric.reduce((sum, { max }) => sum + max, 0)).toBe(
    points,
  );
});
