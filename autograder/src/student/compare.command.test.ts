import { tempDir } from '@tilework/engine/testing/folders';
import { beforeEach, expect, test } from 'vitest';
import { tempKit, tilework } from '../../tests/kits.ts';
import { Student } from '../../tests/student.ts';

const student = new Student(await tempKit());

beforeEach(() => student.startAgain());

test('it finds the smallest difference, and shows the solution only when told to', async () => {
  student.solve('1', 'contains', 'if (board.length > 2) return true;');
  const asked = await tilework(['compare', '1'], { kit: student.root, input: 'y\n' });
  expect(asked.status).toBe(0);
  expect(asked.stdout).toMatch(/behave differently in contains\.[^]*contains was given[^]*stays hidden/);
  expect(asked.stdout).not.toContain('export function');

  const { differences, diff } = await student.json('compare', '1');
  expect([differences[0].example.args.board.map((row) => row.length), diff]).toEqual([[1, 1, 1], null]);
  expect((await student.type('compare', '1', '--yes')).stdout).toContain(
    '\n-   if (board.length > 2) return true;\n',
  );
});

test('other legal draws are no difference, and a submission is compared without asking', async () => {
  const cwd = tempDir({
    's01/grid.ts': student.read('stages/01-grid/solution/grid.ts'),
    's01/pairs.ts': student.read('stages/03-pairs/tests/answers/alternative.ts'),
  });
  const { stdout } = await tilework(['compare', '3', 's01'], { kit: student.root, cwd });
  expect(stdout).toMatch(/the submission and the reference agreed in all [\d,]+ cases[^]*\n\+ /);
  const missing = await tilework(['compare', '2', 's01'], { kit: student.root, cwd });
  expect(missing).toMatchObject({ status: 2, stderr: expect.stringContaining('s01 has no flip.ts') });
});

test('a borrowed stage is compared as the student wrote it', async () => {
  await student.type('next');
  await student.type('borrow', '1');
  expect((await student.type('compare', '1')).stdout).toContain('differently in createBoard (to do)');
});
