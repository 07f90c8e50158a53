import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@tilework/engine/kit/files';
import { borrowedPath, loadKit, referencePath, starterPath } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipOf } from '../../../tests/downloads.ts';
import { smallCourse, tempKit, tilework } from '../../../tests/kits.ts';
import { readIntake } from '../../class/downloads/intake.ts';
import { writeAtomically } from '../../support/write.ts';
import { handIn } from './hand-in.ts';

const kit = smallCourse();
const [grid, flip, pairs] = kit.stages;
const working = (files) => ({ ...kit, work: tempDir(files) });
const newZip = () => join(tempDir(), 'hw.zip');

test('the grader finds the work in the zip, which holds only source', async () => {
  const files = { 'grid.ts': "import './lib/a';", 'lib/a.ts': '// é' };
  const path = newZip();
  const { notes } = await handIn(
    working({ ...files, 'spare.ts': '', 'video.mp4': '', 'node_modules/a.js': '' }),
    path,
  );
  expect(notes).toEqual([expect.stringMatching(/^Left out.*: engine\/work\/spare\.ts\.$/)]);
  expect((await readIntake(path, kit)).submissions.map((each) => each.files)).toEqual([files]);
  expect(Object.keys(unzipSync(readFileSync(path)))).toHaveLength(4);
});

test('its own zip is replaced, but never by one that cannot be graded', async () => {
  const path = newZip();
  await handIn(working({ 'grid.ts': 'first' }), path);
  await handIn(working({ 'grid.ts': 'second' }), path);
  await expect(handIn(working({}), path)).rejects.toThrow(/no stage to hand in.*tilework next/);
  await expect(handIn(working({ 'grid-1.ts': 'a', 'grid-2.ts': 'b' }), path)).rejects.toThrow(
    /grid.ts differ/,
  );
  expect((await readIntake(path, kit)).submissions[0].files).toEqual({ 'grid.ts': 'second' });
});

test.each([
  ['another file', Buffer.from('my essay')],
  ["someone else's zip", zipOf({ 'engine/work/grid.ts': 'theirs' })],
  ['its own zip with a report added', zipOf({ '.tilework-submission.json': '', 'report.pdf': '' })],
])('%s is left as it is', async (_, content) => {
  const path = join(tempDir({ 'hw.zip': content }), 'hw.zip');
  await expect(handIn(working({ 'grid.ts': 'a' }), path)).rejects.toThrow(/stays as it is.*--out/);
  expect(readFileSync(path)).toEqual(content);
});

test('a place that will not do is refused', async () => {
  const student = working({ 'grid.ts': 'a' });
  const dir = tempDir({ file: '', 'folder.zip/a': '' });
  await expect(handIn(student, join(student.work, 'hw.zip'))).rejects.toThrow(/inside engine\/work/);
  await expect(handIn(student, join(dir, 'hw'))).rejects.toThrow(/does not end in .zip/);
  await expect(handIn(student, join(dir, 'folder.zip'))).rejects.toThrow(/stays as it is/);
  await expect(handIn(student, join(dir, 'file', 'hw.zip'))).rejects.toThrow(
    /cannot be used: not a directory/,
  );
});

test('the command shows the visible score, in which a borrowed stage earns nothing', async () => {
  const copy = loadKit(await tempKit());
  writeAtomically(join(copy.work, grid.file), readText(starterPath(grid)));
  writeAtomically(join(copy.work, flip.file), readText(referencePath(flip)));
  writeAtomically(borrowedPath(copy), JSON.stringify({ format: 1, stages: [grid.id] }));

  const { status, stdout } = await tilework(['submit'], { kit: copy.root });
  expect(status).toBe(0);
  expect(stdout).toMatch(/01-grid +0 \/ \d+ +borrowed, which earns nothing/);
  expect(stdout).toContain(`Visible score: ${flip.points} / `);
  expect(existsSync(join(copy.root, 'submission.zip'))).toBe(true);

  const cwd = tempDir();
  const report = JSON.parse(
    (await tilework(['submit', '--json', '--out', 'mine.zip'], { kit: copy.root, cwd })).stdout,
  );
  expect(report).toMatchObject({ format: 1, path: join(cwd, 'mine.zip'), files: [grid.file, flip.file] });
  expect(report.stages.slice(0, 3)).toEqual([
    { id: grid.id, score: 0, max: grid.points, included: true, borrowed: true },
    { id: flip.id, score: flip.points, max: flip.points, included: true, borrowed: false },
    { id: pairs.id, score: 0, max: pairs.points, included: false, borrowed: false },
  ]);
});
