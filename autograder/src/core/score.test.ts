import { expect, test } from 'vitest';
import { failing, stageInfo } from '../class/testing.ts';
import { roundPoints, scalePoints, scoreStage } from './score.ts';

test('one failing check costs only its own points, with no float dust', () => {
  const result = scoreStage(stageInfo('01-a', [0.1, 0.2, 9.7]), failing(2));
  expect(result).toMatchObject({ id: '01-a', score: 0.3, max: 10 });
  expect(result.checks.map(({ passed, score }) => [passed, score])).toEqual([
    [true, 0.1],
    [true, 0.2],
    [false, 0],
  ]);
  expect(result.checks[2].failure.kind).toBe('wrong-result');
});

test('a stage worth 0 points gives 0, and still tells passes from failures', () => {
  const result = scoreStage(stageInfo('01-a', [0, 0]), failing(0));
  expect(result).toMatchObject({ score: 0, max: 0, checks: [{ passed: false }, { passed: true }] });
  expect(scalePoints(0, 0, 100)).toBe(0);
});

test('a check may be called "constructor"', () => {
  const stage = stageInfo('01-a', [10]);
  expect(scoreStage({ ...stage, checks: [{ ...stage.checks[0], id: 'constructor' }] }, failing()).score).toBe(
    10,
  );
});

test('halves round up, and there is no negative zero', () => {
  expect([1.005, 2.675, -0.001].map(roundPoints)).toEqual([1.01, 2.68, 0]);
});
