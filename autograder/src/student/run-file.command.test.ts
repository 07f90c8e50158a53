import { beforeEach, expect, test } from 'vitest';
import { tempKit } from '../../tests/kits.ts';
import { Student } from '../../tests/student.ts';

const student = new Student(await tempKit());
const SCRATCH = 'engine/work/scratch.ts';

beforeEach(() => student.startAgain());

test.each(['scratch', SCRATCH, 'engine\\work\\scratch.ts'])(
  '%s runs on given code and own stages',
  async (typed) => {
    student.solve('1');
    student.write(
      SCRATCH,
      `import { PIECES, writeBoard } from '@tilework/engine';
     import { createBoard } from '@tilework/engine/grid';
     console.log(writeBoard(createBoard<number>(2, 2, [0, 1, 2, 3]), PIECES));`,
    );
    expect(await student.type('run', typed)).toMatchObject({ status: 0, stdout: 'R O\nY G\n', stderr: '' });
  },
);

test.each([
  ['\nthrow new RangeError("no");', /^RangeError: no\n {2}at scratch.ts, line 2\n$/],
  ['\n\nconst = 1;', /cannot run, because of a syntax error.*\n {2}at scratch.ts, line 3/],
  ["import { cellAt } from './flip';\ncellAt();", /cellAt is not written yet.*\n {2}at scratch.ts, line 2/],
])('an error names its line: %j', async (source, said) => {
  student.write(SCRATCH, source);
  const { status, stderr } = await student.type('run', 'scratch.ts');
  expect([status, stderr]).toEqual([1, expect.stringMatching(said)]);
});

test('a file that is not there is refused, with those that are', async () => {
  student.solve('1');
  const { status, stderr } = await student.type('run', 'scratch.ts');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/no file "scratch.ts".*grid.ts/)]);
});
