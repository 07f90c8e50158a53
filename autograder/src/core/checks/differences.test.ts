import { pathText } from '@tilework/engine/assembly/values';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IGNORED, inAnyOrder, judged, oneOf, THROWS_RANGE_ERROR } from './declare/expected.ts';
import { differences, matches } from './differences.ts';

const odd = (words) => ({ $odd: words });
const said = (expected, actual) =>
  differences(expected, actual).map(({ path, text }) => `${pathText('result', path)} ${text}`);

test.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, []],
  [[[1, 2]], [[1, 3]], ['result[0][1] is 3, but should be 2']],
  [[1, 2], [9], ['result has length 1, but should have length 2', 'result[0] is 9, but should be 1']],
  [{ a: 1 }, { b: 1 }, ['result has no field "a"', "result has an extra field 'b'"]],
  [{ a: 1 }, { a: 1, b: odd('undefined') }, []],
  [[0], [odd('NaN')], ['result[0] is NaN, but should be 0']],
  [[oneOf([1, 2])], [2], []],
  [[oneOf([1, 2])], [3], ['result[0] is 3, but should be one of 1, 2']],
  [inAnyOrder([1, 1, 2]), [2, 1, 1], []],
  [inAnyOrder([1, 1, 2]), [2, 2, 1], ['result lacks 1', 'result[1] is 2, which is one too many']],
  [{ a: IGNORED }, { a: 'anything' }, []],
  [THROWS_RANGE_ERROR, 1, ['result is 1, but should be a thrown RangeError']],
  [
    judged('sorted', [oneOf([1, 2]), oneOf([1, 2])], ([a, b]) => (a <= b ? null : 'it falls')),
    [2, 1],
    ['result is not sorted: it falls'],
  ],
])('%j against %j', (expected, actual, lines) => {
  expect(said(expected, actual)).toEqual(lines);
  expect(matches(expected, actual)).toBe(lines.length === 0);
});

test('the quick judgement and the worded one always agree', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 1, null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('value')),
    ),
  }));
  const agree = (a, b) =>
    matches(a, b) === (differences(a, b).length === 0) && matches(a, structuredClone(a));
  fc.assert(fc.property(value, value, agree), { seed: 1, numRuns: 1000 });
});
