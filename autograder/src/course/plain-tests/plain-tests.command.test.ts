import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { filesUnder } from '@tilework/engine/kit/files';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test } from 'vitest';
import { tempKit, tilework, userEnv, writeFiles } from '../../../tests/kits.ts';
import { deploy, upload } from '../../class/gradescope/testing.ts';

const kit = await tempKit();
const folder = join(kit, 'stages', '01-grid');
const reference = readFileSync(join(folder, 'solution', 'grid.ts'), 'utf8');
/** Only the plain test has a board of words. */
const wrong = reference.replace(
  'if (items.length',
  "if (items[0] === 'quince') throw new Error();\n  if (items.length",
);
const work = tempDir();
writeFiles(work, [['grid.ts', wrong]]);
writeFiles(folder, [
  ['README.md', `${readFileSync(join(folder, 'README.md'), 'utf8')}\n- **1.5** The items may be words.\n`],
  [
    'tests/words.test.ts',
    `\uFEFFimport { createBoard } from '@tilework/engine/grid';
    import { describe, expect, test } from 'vitest';

    describe('1.5', () => {
      test('holds words', () => {
        // Nothing waits for this promise.
        (async () => createBoard(1, 1, ['quince']))();
        expect(createBoard(1, 2, ['quince', 'medlar'])).toEqual([['quince', 'medlar']]);
      });
      test.todo('holds numbers');
    });`.replaceAll('\n', '\r\n'),
  ],
  ['tests/own.test.ts', "import { test } from 'vitest'; test('is not graded', () => {});"],
]);

test('verify needs nothing but the test for a new rule, and says what does not count', async () => {
  const { stdout } = await tilework(['verify', '--stage', '1', '--json'], { kit });
  const [{ problems, warnings }] = JSON.parse(stdout).stages;
  // The small course's lessons have no examples.
  expect(problems.filter((problem) => !problem.includes('no worked example'))).toEqual([]);
  expect(warnings.filter((warning) => /\.test\.ts|1\.5/.test(warning))).toEqual([
    expect.stringContaining('tests/own.test.ts does not count in the grade'),
    expect.stringContaining('the test "holds numbers" is skipped'),
  ]);
});

test("it counts in grade, in Turbo's task and on Gradescope alike", async () => {
  const out = tempDir();
  expect((await tilework(['grade', work, '--stage', '1', '--out', out], { kit })).status).toBe(0);
  const [{ score, checks }] = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')).students[0].stages;
  expect(checks.filter(({ passed }) => !passed)).toMatchObject([
    { id: 'words-holds-words', rule: '1.5', hidden: true },
  ]);
  expect(score).toBeLessThan(10);
  expect((await tilework(['grade-task', work], { kit, cwd: folder })).stdout).toContain(
    `01-grid ${score}/10`,
  );
  const results = await upload(await deploy(kit, ['--stage', '1']), { 'grid.ts': wrong });
  expect(results.score).toBe(score);
});

test('it is in no handout, even with the reference', async () => {
  const out = join(tempDir(), 'handout');
  const { status } = await tilework(['handout', '--out', out, '--through', '1', '--solutions-through', '1'], {
    kit,
  });
  expect(status).toBe(0);
  expect(
    filesUnder(out).filter((path) => /medlar|holds words/.test(readFileSync(join(out, path), 'utf8'))),
  ).toEqual([]);
});

test('the same file runs under Vitest, on the assembly that is asked for', async () => {
  const vitest = (TILEWORK_ASSEMBLY) =>
    promisify(execFile)(process.execPath, [join(kit, 'node_modules/vitest/vitest.mjs'), 'run', 'words'], {
      cwd: kit,
      env: { ...userEnv(), NO_COLOR: '1', TILEWORK_ASSEMBLY },
    }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => stdout + stderr,
    );
  writeFiles(kit, [['engine/work/grid.ts', wrong]]);
  expect(await vitest('')).toContain('1 passed | 1 todo');
  expect(await vitest('yours')).toContain('1 failed | 1 todo');
  expect(await vitest('your')).toContain('TILEWORK_ASSEMBLY is "your"');
});
