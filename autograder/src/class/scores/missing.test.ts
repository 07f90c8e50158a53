import { rm } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { code, inventedClass as course, ROSTER } from '../../../tests/invented-class.ts';

describe('missing: zero', () => {
  const PAST = 'timeZone: UTC\ndue: 2020-03-01\nmissing: zero\n';
  const cell = (holds) => ({ 'roster.csv': `${ROSTER.trimEnd()}${holds}\n` });

  test.each(['', '0.00'])('gives a final 0 with its reason, where the gradebook has "%s"', async (holds) => {
    const term = 'missing: zero\nassignments: { one: { stages: 1 }, two: { stages: 2, missing: blank } }';
    const { grade, read } = course(
      { 'policy.yaml': term, ...cell(holds) },
      { 'a/grid.ts': code('a'), 'b.zip': 'torn' },
    );
    const { scores, text } = await grade({ assignment: 'one', out: 'one', reports: holds === '' });
    expect(scores).toEqual({ a: 10, b: 'unreadable', c: 0 });
    expect(text).toContain('Missing, and given a zero (1)');
    expect(read('one/roster.csv')).toMatch(/^c,.*,0$/m);
    expect(read('one/term.csv')).toMatch(/^c,,0,0,10,/m);
    for (const file of holds === '' ? ['grades.csv', 'feedback/c.html'] : [])
      expect(read(`one/${file}`)).toContain('gives a zero');
    expect((await grade({ assignment: 'two', out: 'two' })).scores.c).toBe('missing');
  });

  test.each([
    ['the gradebook has "EX"', PAST, cell('EX')],
    ['the gradebook has "7"', PAST, cell('7')],
    ['they have an override', `${PAST}overrides: [{ student: c, add: 1, reason: r }]`],
    ['until 2999-03-01 23:59', PAST.replace('2020', '2999')],
    ['until 2999-01-01 23:59', `${PAST}extensions: [{ student: c, due: 2999-01-01 }]`],
    ['may be the upload of cc', PAST, { 'class/cc/grid.ts': code('c') }],
    ['may be essay.pdf', PAST, { 'class/essay.pdf': 'x' }],
    ['may be that of the group in', `${PAST}groups: g.csv`, { 'g.csv': 'id,group\na,Red\ncc,Red' }],
  ])('gives none if %s', async (why, policy, more) => {
    const { scores, text } = await course({ 'policy.yaml': policy, ...more }).grade();
    expect([scores.c, text]).toEqual(['missing', expect.stringContaining(why)]);
  });

  test('gives none to the rest of the class of one submission, or for work that has gone', async () => {
    const { grade, at } = course({ 'policy.yaml': PAST });
    expect((await grade({ path: 'class/a', out: 'single' })).scores).toEqual({
      a: 10,
      b: 'missing',
      c: 'missing',
    });
    expect((await grade()).scores).toEqual({ a: 10, b: 10, c: 0 });
    await rm(at('class/b'), { recursive: true });
    for (const run of [await grade({ class: true }), await grade({ class: true })])
      expect(run).toMatchObject({
        scores: { b: 'missing', c: 0 },
        text: expect.stringContaining('had work from them'),
      });
  });

  test('waits for slip days, keeps an override, and refuses an extension for nobody', async () => {
    const graded = (policy, flags) => course({ 'policy.yaml': policy }).grade(flags);
    const due = new Date(Date.now() - 2 * 86_400_000).toISOString();
    const slipping = (days) =>
      graded(
        `missing: zero\nslipDays: ${days}\nassignments: { one: { stages: 1, due: ${due}, late: { percentPerDay: 10 } } }`,
        { assignment: 'one' },
      );
    expect([(await slipping(1)).scores.c, (await slipping(3)).scores.c]).toEqual([0, 'missing']);
    expect((await graded(`${PAST}overrides: [{ student: c, score: 4, reason: r }]`)).scores.c).toBe(4);
    await expect(graded(`${PAST}extensions: [{ student: cc, days: 1 }]`)).rejects.toThrow('the id "cc"');
  });
});
