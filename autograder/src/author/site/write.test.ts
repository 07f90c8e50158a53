import { join } from 'node:path';
import { filesUnder, readText } from '@tilework/engine/kit/files';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test } from 'vitest';
import { writeFiles } from '../../support/write.ts';
import { writeSite } from './write.ts';

const kit = loadKit();
const write = (out, files) =>
  writeSite(kit, out, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

test("a newer site replaces an earlier one's files, and no others", () => {
  const out = tempDir({ CNAME: 'course.example', '.git/HEAD': '' });
  write(out, { 'index.html': 'old', 'stages/01-grid/solution/grid.ts': 'withdrawn' });
  writeFiles(out, [['notes.html', 'mine']]);
  write(out, { 'index.html': 'new' });
  expect(filesUnder(out, () => false)).toEqual([
    '.git/HEAD',
    'CNAME',
    'index.html',
    'notes.html',
    'tilework-site.json',
  ]);
  expect(readText(join(out, 'index.html'))).toBe('new');
});

test.each(['index.html', 'added.html'])("nothing is written over someone's own %s", (path) => {
  const out = tempDir();
  write(out, { 'index.html': 'old' });
  writeFiles(out, [[path, 'mine']]);
  expect(() => write(out, { 'index.html': 'new', 'added.html': 'new' })).toThrow(
    `${path} is not as this command wrote it`,
  );
  expect(readText(join(out, path))).toBe('mine');
});

test("a folder of other files, a file and the kit's own folders are refused", () => {
  const other = tempDir({ 'thesis.md': '' });
  expect(() => write(other, {})).toThrow('is a folder that is not an earlier site');
  expect(() => write(join(other, 'thesis.md'), {})).toThrow('is a file');
  expect(() => write(join(kit.work, 'site'), {})).toThrow("inside the kit's own engine folder");
});
