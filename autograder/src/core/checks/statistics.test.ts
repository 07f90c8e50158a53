import { seededRandom } from '@tilework/engine';
import { expect, test } from 'vitest';
import { isSuspicious, isUnfair } from './statistics.ts';

const histogram = (counts) =>
  new Map(counts.map((count, outcome) => [`${outcome}`, count]).filter(([, count]) => count > 0));

test('by the exact binomial, a fair coin is called unfair less than once in 10^12 tries', () => {
  for (const throws of [20, 100, 1000]) {
    let [logChance, falseAlarm] = [-throws * Math.LN2, 0];
    for (let heads = 0; heads <= throws; heads++) {
      if (isUnfair(histogram([heads, throws - heads]), 2)) falseAlarm += Math.exp(logChance);
      logChance += Math.log((throws - heads) / (heads + 1));
    }
    expect(falseAlarm).toBeLessThan(1e-12);
  }
});

test('fair counts are seldom worth more samples, and are never unfair', () => {
  const random = seededRandom('statistics');
  const runs = Array.from({ length: 400 }, () => {
    const counts = Array(24).fill(0);
    for (let draw = 0; draw < 1000; draw++) counts[random(24)]++;
    return histogram(counts);
  });
  expect(runs.filter((counts) => isUnfair(counts, 24))).toEqual([]);
  expect(runs.filter((counts) => isSuspicious(counts, 24, 0)).length).toBeLessThan(60);
});

test('odds of 4/27 and 5/27, a missing outcome and an extra one are unfair', () => {
  expect(isUnfair(histogram([4, 5, 5, 5, 4, 4].map((odds) => odds * 400)), 6)).toBe(true);
  expect(isUnfair(histogram([60, 60, 60, 60, 60, 60]), 7)).toBe(true);
  expect(isUnfair(histogram([60, 60, 1]), 2)).toBe(true);
});
