import { expect, test } from 'vitest';
import { seededRandom } from './random.ts';

const draws = (random, n, count) => Array.from({ length: count }, () => random(n));

test('a seed repeats its numbers, and a similar seed does not', () => {
  expect(draws(seededRandom(7), 1000, 5)).toEqual(draws(seededRandom('7'), 1000, 5));
  expect(draws(seededRandom(7), 1000, 5)).not.toEqual(draws(seededRandom(8), 1000, 5));
});

test('is fair even where n does not divide 2 ** 32', () => {
  const low = draws(seededRandom('fair'), 3 * 2 ** 30, 9000).filter((draw) => draw < 2 ** 30);
  expect(low.length / 9000).toBeCloseTo(1 / 3, 1);
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const counts = Array(7).fill(0);
  for (let seed = 0; seed < 7000; seed++) counts[seededRandom(seed)(7)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test.each([0, -1, 2.5, NaN, undefined, '3', 2 ** 32 + 1])('refuses n = %s', (n) => {
  expect(() => seededRandom(1)(n)).toThrow(/whole number from 1/);
});
