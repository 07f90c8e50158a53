import { join } from 'node:path';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { afterEach, expect, test, vi } from 'vitest';
import { releaseOf } from './release.ts';

const kit = loadKit();
afterEach(() => vi.useRealTimers());

/** The numbers of the references that the second of three invented assignments releases on this day. */
function released(day, [first, second, top = ''], flags = {}) {
  const term = `timeZone: America/Toronto\n${top}\nassignments:
  week1: { stages: '1-2, lab1', ${first.includes('due: 2027-02') ? '' : 'due: 2027-01-18 23:59,'} ${first} }
  week2: { stages: '3-5', due: 2027-01-25 23:59, ${second} }
  week3: { stages: '6' }`;
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(day) });
  const policy = join(tempDir({ 'term.yaml': term }), 'term.yaml');
  return releaseOf(kit, { policy, assignment: 'week2', share: true, ...flags }).solutions.map(
    ({ number }) => number,
  );
}

const EXTENDED = 'extensions: [{ student: 1004, days: 14 }]';

test.each([
  [['', 'solutionsThrough: 3'], {}, 'the reference of 03-pairs, which week2 grades'],
  [['solutionsThrough: 3', ''], {}, 'the reference of 03-pairs, which week2 grades'],
  [['', ''], { solutionsThrough: '5' }, 'the reference of 03-pairs, which week2 grades'],
  [
    [EXTENDED, 'solutionsThrough: 2'],
    {},
    '01-grid, while student 1004 has an extension on week1 until 2027-02-01 23:59',
  ],
  [['', 'solutionsThrough: 2', EXTENDED], {}, 'student 1004 has an extension on week1'],
  [['due: 2027-02-08', 'solutionsThrough: 1'], {}, 'while week1 is open until 2027-02-08 23:59'],
])('%j with %j releases nothing', (term, flags, cause) => {
  for (const day of ['2026-12-01', '2027-01-20']) expect(() => released(day, term, flags)).toThrow(cause);
});

test('references are released once every extension has ended, and may be written early if there is none', () => {
  expect(released('2027-02-03', [EXTENDED, 'solutionsThrough: 2'])).toEqual(['01', '02']);
  expect(released('2026-12-01', ['', 'solutionsThrough: 2'])).toEqual(['01', '02']);
  expect(released('2027-01-20', [EXTENDED, ''])).toEqual([]);
});

test('a stage that a later assignment grades keeps its reference too', () => {
  const term =
    'assignments: { a: { stages: 1 }, b: { stages: 2, solutionsThrough: 1 }, final: { stages: 1-3 } }';
  const policy = join(tempDir({ 'term.yaml': term }), 'term.yaml');
  expect(() => releaseOf(kit, { policy, assignment: 'b', share: true })).toThrow(
    '01-grid, which final grades',
  );
});

test('an assignment hands out what the term grades or needs so far, and promises only the rest of that', () => {
  const term = `assignments:
  a: { stages: 1-2 }
  b: { stages: '3-5, 7' }
  c: { stages: '11, lab6', solutionsThrough: 7 }`;
  const policy = join(tempDir({ 'term.yaml': term }), 'term.yaml');
  const of = (assignment, flags = {}) => {
    const { stages, solutions, later } = releaseOf(kit, { policy, assignment, share: true, ...flags });
    return [
      ...[stages, solutions].map((list) => list.map(({ number }) => number).join(' ')),
      later.join(' '),
    ];
  };
  expect(of('b')).toEqual(['01 02 03 04 05 07 00', '', '11 lab1 lab6']);
  expect(of('c')).toEqual(['01 02 03 04 05 07 11 00 lab1 lab6', '01 02 03 04 05 07', '']);
  expect(() => of('c', { solution: ['lab3'] })).toThrow('lab3-testing is not handed out with --assignment c');
});
