// Whole runs on Blackboard's and Brightspace's downloads, with the verdicts given by the test.
import { existsSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { zipOf } from '../../tests/downloads.ts';
import { code, inventedClass as course, LATE, saying } from '../../tests/invented-class.ts';

describe('Blackboard', () => {
  const attempt = (user, time, text) => ({
    [`My_tiles_${user}_attempt_${time}.txt`]: `Name: A Student (${user})\r\nAssignment: My_tiles\r\n`,
    [`My_tiles_${user}_attempt_${time}_grid.ts`]: code(text),
  });
  const download = {
    ...attempt('s_1', '2027-03-01-14-05-09', 'bug'),
    ...attempt('s_1', '2027-03-02-00-00-01', 'right'),
    'My_tiles_s_2_attempt_2027-03-01-23-59-00_grid.ts': code('bug'),
  };
  const grades = (first, second) =>
    Buffer.from(
      '\ufeff"Last Name"\t"Username"\t"Total [Total Pts: up to 50 Score] |1"\t"Tiles [Total Pts: 50 Score] |2"\r\n' +
        `"Añil"\t"s_1"\t""\t"${first}"\r\n"Pine"\t"s_2"\t""\t"${second}"\r\n`,
      'utf16le',
    );

  test('has its latest attempts graded by their times, into its own grade file', async () => {
    const { grade, at } = course({ 'policy.yaml': LATE, 'gc.xls': grades('Needs Grading', '') }, download);
    expect(await grade({ roster: 'gc.xls' })).toMatchObject({ scores: { s_1: 9, s_2: 8 }, unmatched: [] });
    const filled =
      '\ufeff"Last Name"\t"Username"\t"Tiles [Total Pts: 50 Score] |2"\r\n"Añil"\t"s_1"\t"45"\r\n"Pine"\t"s_2"\t"40"\r\n';
    expect(readFileSync(at('out/gc.xls'))).toEqual(Buffer.from(filled, 'utf16le'));
  });

  test.each(['Needs Grading(12.00)', 'In Progress', 'In Progress(12.00)'])(
    "does not take %s for a teacher's decision",
    async (cell) => {
      const { roster } = await course({ 'gc.xls': grades(cell, 'Exempt') }, download).grade({
        roster: 'gc.xls',
      });
      expect(roster).toMatchObject({ filled: 1, untouched: [{ id: 's_2' }] });
    },
  );
});

describe('Brightspace', () => {
  const download = {
    'index.html': '',
    '7-88 - Zoë Añil - Feb 28, 2027 905 PM/grid.ts': code('bug'),
    '7-88 - Zoë Añil - Mar 2, 2027 1005 AM/grid.ts': code('right'),
    '8-88 - Bo Pine - Mar 1, 2027 300 PM - grid.ts': code('bug'),
    '9-88 - Cy Reed 0104 - 1 March 2027 300 PM/grid.ts': code('right'),
  };
  const grades = (...cells) =>
    [
      'OrgDefinedId,Username,Last Name,First Name,Tiles Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line Indicator',
      ...['#8,#z,Añil,Zoë', '#0102,#bo1,Pine,Bo', '#0103,#bo2,Pine,Bo', '#0104,#c,Reed,Cyril'].map(
        (row, at) => `${row},${cells[at] ?? ''},#`,
      ),
    ].join('\n');

  test('is matched by a number or by a unique name, and the rest by the policy', async () => {
    const { grade, read, write, at } = course({ 'policy.yaml': LATE, 'roster.csv': grades() }, download);
    expect(await grade()).toMatchObject({
      roster: { byName: [{ id: '7', line: 2 }], ambiguous: [{ id: '8' }] },
      warnings: saying('ids: { 8:'),
      unmatched: [],
    });
    const onlyFilled = (text) => `${text.replace(/\n.*,,#/g, '')}\n`;
    expect(read('out/roster.csv')).toBe(onlyFilled(grades(90, '', '', 100)));

    write('policy.yaml', `${LATE}ids: { 8: bo2 }`);
    await grade({ reports: true });
    expect(read('out/roster.csv')).toBe(onlyFilled(grades(90, '', 80, 100)));
    const pages = unzipSync(readFileSync(at('out/brightspace-feedback.zip')));
    expect(Object.keys(pages)).toEqual([
      '7-88 - Zoë Añil - Mar 2, 2027 1005 AM/feedback.html',
      '8-88 - Bo Pine - Mar 1, 2027 300 PM - feedback.html',
      '9-88 - Cy Reed 0104 - 1 March 2027 300 PM/feedback.html',
    ]);
    const page = strFromU8(Object.values(pages)[0]);
    expect(page.match(/1 day late/g)).toHaveLength(1);
    expect(page + read('out/feedback/0102.html')).not.toMatch(/attempts|On the roster/);
    expect(existsSync(at('out/canvas-feedback.zip'))).toBe(false);
  });

  test('has its header read in any case', async () => {
    const { grade, read } = course({ 'roster.csv': grades().toLowerCase() }, download);
    await grade();
    expect(read('out/roster.csv')).toContain('cyril,100,#');
  });

  test('never guesses which attempt is the last', async () => {
    const unknown = {
      '6-88 - Di Sage - 2027年3月1日 1405/grid.ts': code('a'),
      '6-88 - Di Sage - 2027年3月2日 0905/grid.ts': code('b'),
    };
    const { students } = await course({ 'roster.csv': grades() }, { ...download, ...unknown }).grade();
    expect(students[0]).toMatchObject({
      status: 'unreadable',
      notes: [{ text: expect.stringContaining('cannot be put in order') }],
    });
  });

  test.each(['7-88_A0104_Cy Reed_Mar 1, 2027 1405_grid.ts', '7-88 - A0104_Cy Reed_Mar 1, 2027 1405_grid.ts'])(
    'may be spelled %s',
    async (name) => {
      const { students } = await course(
        { 'roster.csv': grades().replace('#0104', '#A0104') },
        { [name]: code('c') },
      ).grade();
      expect(students[0]).toMatchObject({
        name: 'Cyril Reed',
        score: 10,
        submittedAt: '2027-03-01T14:05:00',
      });
    },
  );

  test('counts the newest copy of each file, with the time of the newest file used', async () => {
    const [first, second] = [1, 2].map((day) => (id) => `${id}-88 - Student - Mar ${day}, 2027 300 PM/`);
    const [uses, helper] = ["import './helper';", 'export {};'];
    const { people, scores } = await course(
      { 'policy.yaml': LATE },
      {
        [`${first(1)}grid.ts`]: code('a'),
        [`${second(1)}flip.ts`]: code('b'),
        [`${first(2)}grid.ts`]: code('a'),
        [`${second(2)}notes.txt`]: 'Sorry',
        [`${second(2)}pairs.ts`]: code('not due yet'),
        [`${first(3)}old.zip`]: zipOf({ 'grid.ts': code('bug'), 'flip.ts': code('b') }),
        [`${second(3)}new.zip`]: zipOf({ 'Grid.ts': code('a') }),
        [`${first(4)}grid.ts`]: uses,
        [`${second(4)}helper.ts`]: helper,
        [`${first(5)}hw.zip`]: zipOf({ 'grid.ts': code('a'), 'flip.ts': code('b') }),
        [`${second(5)}hw.zip`]: 'damaged',
      },
    ).grade({ roster: false, stage: ['1', '2'] });
    expect(scores).toEqual({ 1: 18, 2: 20, 3: 18, 4: 18, 5: 'unreadable' });
    const both = { 'grid.ts': code('a'), 'flip.ts': code('b') };
    expect([0, 2, 3].map((at) => people[at].files)).toEqual([
      both,
      both,
      { 'grid.ts': uses, 'helper.ts': helper },
    ]);
  });
});
