import * as fs from 'node:fs';
import { join } from 'node:path';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { spawnTilework } from '../../../tests/kits.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { type HandoutFiles, withManifest } from '../../course/handout-manifest.ts';
import * as write from '../../support/write.ts';
import { update } from './update.ts';

vi.mock('../../support/write.ts', async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});

const own = (name) => fs.readFileSync(new URL(name, import.meta.url));

/** A tiny handout with the real means of resuming, and a bootstrap that only says which week it is from. */
function handout(week, files, about = {}): Record<string, Buffer> {
  const all = {
    'autograder/bin/tilework.js': `console.log('week ${week}');`,
    'autograder/bin/finish-update.js': own('../../../bin/finish-update.js'),
    'package.json': '{ "type": "module" }',
    'engine/work/README.md': `from week ${week}`,
    ...files,
  };
  const contents: HandoutFiles = new Map(
    Object.entries(all).map(([path, text]) => [path, Buffer.from(text)]),
  );
  const stages = ['01-a', '02-b', '03-c'].slice(0, week);
  const created = `2026-01-0${week}T00:00:00.000Z`;
  return Object.fromEntries(withManifest(contents, { created, stages, solutions: [], ...about }));
}

const WEEK_1 = handout(1, { 'same.ts': 'same', 'given.ts': 'old', 'old/dropped.ts': 'old', 'tip.md': 'old' });
const WEEK_2 = handout(2, { 'same.ts': 'same', 'given.ts': 'new', 'new/added.ts': 'new', 'plan.md': 'new' });
const MINE = { 'engine/work/a.ts': '\ufeffmine\r\n', '.tilework/hints.json': '{}', 'notes/mine.txt': 'mine' };

const inside = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [folder + path, bytes]));
const zipped = (files) => join(tempDir({ 'week 2.zip': zipSync(files) }), 'week 2.zip');
const studentWith = (files = {}) => ({
  root: tempDir({ ...WEEK_1, ...MINE, ...files }),
  work: '',
  stages: [],
});

/** Week 2 with the student's files, as it must be after an update. */
const UPDATED = snapshot(tempDir({ ...WEEK_2, ...MINE, 'engine/work/README.md': 'from week 1' }));
const withoutManifest = (files) => ({ ...files, 'handout.json': undefined });

describe('an update', () => {
  test.each([
    ['a folder', () => tempDir(WEEK_2)],
    ['a folder in a folder', () => tempDir(inside('week 2/handout/', WEEK_2))],
    [
      "a friend's used copy",
      () => tempDir({ ...WEEK_2, 'engine/work/a.ts': 'theirs', '.tilework/hints.json': 'theirs' }),
    ],
    ['a zip', () => zipped(WEEK_2)],
    [
      'a zip from a Mac',
      () => zipped({ ...inside('w/', WEEK_2), ...inside('__MACOSX/', { 'handout.json': Buffer.of(0) }) }),
    ],
    ['a zip with backslashes', () => zipped(inside('w\\', WEEK_2))],
  ])('from %s replaces the given files, and leaves the rest', async (_, source) => {
    const kit = studentWith();
    const updated = await update(kit, source());
    expect(updated).toMatchObject({ stages: ['02-b'], removed: ['old/dropped.ts', 'tip.md'], kept: [] });
    expect(withoutManifest(snapshot(kit.root))).toEqual(withoutManifest(UPDATED));
    expect(fs.existsSync(join(kit.root, 'old'))).toBe(false);
    expect(await update(kit, source())).toMatchObject({ stages: [], written: [], removed: [], kept: [] });
  });

  test('keeps a copy of whatever the student wrote that it replaces or removes, each time', async () => {
    const changed = { 'given.ts': 'one', 'plan.md': 'two', 'same.ts': 'three', 'tip.md': 'four' };
    const kit = studentWith(changed);
    await update(kit, tempDir(WEEK_2));
    fs.writeFileSync(join(kit.root, 'given.ts'), 'five');
    const { kept } = await update(kit, tempDir(WEEK_2));
    expect(kept).toEqual([{ path: 'given.ts', copy: '.tilework-kept/2/given.ts' }]);
    expect(withoutManifest(snapshot(kit.root))).toEqual({
      ...withoutManifest(UPDATED),
      ...inside('.tilework-kept/1/', changed),
      '.tilework-kept/2/given.ts': 'five',
    });
  });

  test("takes an instructor's later edit of a handout as given", async () => {
    const kit = studentWith();
    await update(kit, tempDir({ ...WEEK_2, 'plan.md': 'edited' }));
    expect(await update(kit, tempDir(WEEK_2))).toMatchObject({ written: ['plan.md'], kept: [] });
  });

  test('goes by stages and references before dates, and goes back only when asked', async () => {
    const kit = studentWith();
    const early = { created: '2025-01-01T00:00:00.000Z' };
    await update(kit, tempDir(handout(2, {}, early)));
    await update(kit, tempDir(WEEK_2));
    await expect(update(kit, tempDir(handout(2, {}, early)))).rejects.toThrow('was made before yours');
    await expect(update(kit, tempDir(WEEK_1))).rejects.toThrow('it ends at 01-a, and yours at 02-b');
    await update(kit, tempDir(handout(2, {}, { ...early, solutions: ['01-a'] })));
    await update(kit, tempDir(WEEK_1), true);
    expect(withoutManifest(snapshot(kit.root))).toEqual(withoutManifest(snapshot(studentWith().root)));
  });

  test('that is stopped at any step is completed by the next command, or has not begun', async () => {
    const real = await vi.importActual('../../support/write.ts');
    const rename = vi.mocked(write.rename);
    const before = snapshot(studentWith().root);
    let stops = 0;
    for (let isStopped = true; isStopped; stops++) {
      const [kit, source] = [studentWith(), tempDir(WEEK_2)];
      if (stops > 0) fs.appendFileSync(join(kit.root, 'autograder/bin/finish-update.js'), '// Mine.');
      let renames = 0;
      rename.mockImplementation((from, to) => {
        if (renames++ === stops) throw new Error('power cut');
        real.rename(from, to);
      });
      isStopped = await update(kit, source).then(
        () => false,
        (error) => error.message === 'power cut',
      );
      rename.mockImplementation(real.rename);

      const { stdout, stderr } = await spawnTilework([], { kit: kit.root });
      if (stops > 0 && isStopped)
        expect(stderr).toMatch(
          /^Finished an update.*\n(Your own version of .* is now at .tilework-kept.*\n)+$/,
        );
      expect(stdout).toBe(stops === 0 ? 'week 1\n' : 'week 2\n');
      if (stops === 0) {
        expect(snapshot(kit.root)).toMatchObject(before);
        await update(kit, source);
      }
      fs.rmSync(join(kit.root, '.tilework-kept'), { recursive: true, force: true });
      expect(withoutManifest(snapshot(kit.root))).toEqual(withoutManifest(UPDATED));
    }
    expect(stops).toBeGreaterThan(5);
  });
});

test("a handout that leaves a stage out is no older for that, and the student's file stays", async () => {
  const dropped = handout(3, {}, { stages: ['01-a'], later: ['03'] });
  const kit = studentWith({ ...handout(2, { 'b.md': '' }, { later: ['03'] }), 'engine/work/b.ts': 'mine' });
  await expect(update(kit, tempDir(handout(1, {}, { later: ['02', '03'] })))).rejects.toThrow(
    'it ends at 01-a',
  );
  expect((await update(kit, tempDir(dropped))).removed).toEqual(['b.md']);
  expect(fs.readFileSync(join(kit.root, 'engine/work/b.ts'), 'utf8')).toBe('mine');
  await expect(update(kit, tempDir(WEEK_2))).rejects.toThrow('was made before yours');
});

describe('a refusal changes nothing', () => {
  const damaged = () => {
    const bytes = Buffer.from(zipSync(WEEK_2, { level: 0 }));
    bytes.write('9', bytes.indexOf("'week 2'") + 6);
    return join(tempDir({ 'a.zip': bytes }), 'a.zip');
  };
  const incomplete = Object.fromEntries(Object.entries(WEEK_2).filter(([path]) => path !== 'plan.md'));

  test.each([
    ['a missing path', () => join(tempDir(), 'nothing'), 'There is no zip or folder'],
    ['a folder of other things', () => tempDir({ 'a.txt': '' }), 'is not a handout'],
    ['a zip of other things', () => zipped({ 'grid.ts': Buffer.of(1) }), 'is not a handout'],
    ['a web page saved as a zip', () => join(tempDir({ 'a.zip': '<html>' }), 'a.zip'), 'is not a zip'],
    ['a zip with a wrong byte', damaged, 'damaged or cut short'],
    ['a handout that lacks a file', () => tempDir(incomplete), 'it lacks plan.md'],
    [
      'a folder of handouts',
      () => tempDir({ ...inside('a/', WEEK_1), ...inside('b/', WEEK_2) }),
      'several handouts: a, b',
    ],
    ['a damaged manifest', () => tempDir({ ...WEEK_2, 'handout.json': '{' }), 'is damaged'],
    ...['../outside', '.git/config', 'engine/work./a.ts', 'C:/a'].map((path) => [
      `a manifest that lists ${path}`,
      () => tempDir({ 'handout.json': handout(2, { [path]: '' })['handout.json'] }),
      'is damaged',
    ]),
    ["a folder of the student's in the way", () => tempDir(handout(2, { notes: '' })), 'notes is in the way'],
  ])('%s', async (_, source, message) => {
    const kit = studentWith();
    const before = snapshot(kit.root);
    await expect(update(kit, source())).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
    expect(snapshot(kit.root)).toEqual(before);
  });

  test("the instructor's kit, or the copy itself", async () => {
    await expect(update({ ...loadKit(), root: tempDir() }, tempDir(WEEK_2))).rejects.toThrow('is a full kit');
    const kit = studentWith();
    await expect(update(kit, kit.root)).rejects.toThrow('is this copy itself');
  });
});
