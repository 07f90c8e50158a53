import { expect, it } from 'vitest';
import { Packer } from './packer.ts';
import { findPatterns } from './patterns.ts';
import { failureWith, STAGE, student } from './testing.ts';

const patternsOf = (...failures) =>
  findPatterns(
    failures.map((failed, index) => student(`s${index}`, failed)),
    [STAGE],
    new Packer(),
  );
const membersOf = (list) => list.map(({ members }) => members);
const known = (id, text = '') => failureWith(text, { cause: { id, hint: id } });

it('counts a student once for a rule, however many of its checks they fail', () => {
  const wrong = failureWith('');
  const { rules } = patternsOf(
    { rows: wrong, 'any-size': wrong },
    {},
    { 'any-size': failureWith('', { kind: 'todo' }) },
  );
  expect(rules).toEqual([
    { stage: '01-grid', rule: '1.1', members: [0, 2], attempted: [0] },
    { stage: '01-grid', rule: '1.2', members: [], attempted: [] },
  ]);
});

it('ranks known mistakes by students, not by checks', () => {
  const rare = known('rare');
  const { mistakes } = patternsOf(
    { rows: rare, throws: rare, 'any-size': rare },
    { rows: known('common') },
    { throws: known('common') },
  );
  expect(mistakes.map(({ cause, members }) => [cause.id, members])).toEqual([
    ['common', [1, 2]],
    ['rare', [0]],
  ]);
});

it('groups students by the checks that fail and the result, whatever the line', () => {
  const { groups } = patternsOf(
    { rows: failureWith('a') },
    { rows: failureWith('b') },
    { rows: failureWith('a', { place: { file: 'grid.ts', line: 9 } }) },
    { rows: failureWith('a'), throws: failureWith('a') },
  );
  expect(membersOf(groups)).toEqual([[0, 2]]);
});

it('puts groups that no known mistake explains first', () => {
  const [explained, unexplained] = [{ rows: known('a') }, { rows: failureWith('') }];
  const { groups } = patternsOf(explained, explained, explained, unexplained, unexplained);
  expect(membersOf(groups)).toEqual([
    [3, 4],
    [0, 1, 2],
  ]);
});

it('does not call a failure unexplained when a known mistake in its stage may be behind it', () => {
  const failures = (id) => ({ rows: known(id), throws: failureWith('', { function: 'caller' }) });
  expect(membersOf(patternsOf(failures('a'), failures('a'), failures('b')).groups)).toEqual([[0, 1]]);
});

it('makes one group of the same students across the functions of a stage', () => {
  const failures = { rows: failureWith(''), throws: failureWith('', { function: 'contains', rule: '1.2' }) };
  expect(patternsOf(failures, failures).groups).toMatchObject([
    { functions: ['createBoard', 'contains'], rules: ['1.1', '1.2'], members: [0, 1] },
  ]);
});

it('makes one group of a syntax error, and none of work that was not begun', () => {
  const both = (kind) => ({
    rows: failureWith('', { kind }),
    throws: failureWith('', { kind, function: 'other' }),
  });
  const kinds = ['syntax', 'syntax', 'todo', 'todo', 'missing-file', 'missing-file'];
  expect(membersOf(patternsOf(...kinds.map(both)).groups)).toEqual([[0, 1]]);
});
