import { expect, test } from 'vitest';
import { Student } from '../../tests/student.ts';

// A copy as a handout leaves it: two stages, and no reference.
const student = new Student();
student.solve('1', 'tileRect', 'return { x: -9, y: -9, width: 1, height: 1 };');
student.solve('2');
const secrets = ['solution', 'mistakes', 'tests/hidden.ts', 'tests/inputs.ts', 'tests/answers'];
student.kit.stages.forEach(({ id }, index) =>
  student.remove(...(index < 2 ? secrets : ['']).map((path) => `stages/${id}/${path}`)),
);

test.each(['borrow', 'compare'])('%s says why it is unavailable', async (command) => {
  const { status, stderr } = await student.type(command, '1');
  expect(status).toBe(2);
  expect(stderr).toContain('has not released its reference');
});

test('check points at an imported stage that fails its own checks', async () => {
  const { status, stdout } = await student.type('check', '2', '--no-advice');
  expect(status).toBe(1);
  expect(stdout).toContain('Stage 02 uses stage 01, which does not pass its own checks.');
  expect(stdout.match(/\w+ was given/g)).toEqual(['tileRect was given']);
  expect(await student.json('hint')).toMatchObject({ stage: '01-grid', function: 'tileRect' });
});

test('next and status stop at the last stage of the copy', async () => {
  expect((await student.type('next')).stdout).toContain('started every stage in this copy');
  expect((await student.type('status')).stdout).toContain('pass in 0 of 2 stages');
});
