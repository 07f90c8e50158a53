import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '@tilework/engine/kit/files';
import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { findLeaks } from '../src/author/handout/leaks/scan.ts';
import { bundle } from '../src/course/bundle.ts';
import { privatePack } from '../src/course/packs.ts';
import { CACHE_FOLDER, cacheEntry, useBuild } from '../src/support/build-cache.ts';

let cache;
beforeEach(() => {
  const build = join(tempDir(), '0123456789abcdef');
  cache = join(build, CACHE_FOLDER);
  mkdirSync(cache, { recursive: true });
  useBuild(build);
});
afterAll(() => useBuild(tempDir()));

/** Saves a file as if long ago, so that only its content can tell that it has changed. */
function saveLongAgo(path, text = readFileSync(path)) {
  writeFileSync(path, text);
  utimesSync(path, 1000, 1000);
}

test('a value comes back only for its own key, and only whole', () => {
  cacheEntry('name', [1]).set({ text: 'a\nb' });
  expect([[1], [2]].map((key) => cacheEntry('name', key).get())).toEqual([{ text: 'a\nb' }, undefined]);

  const path = join(cache, readdirSync(cache)[0]);
  writeFileSync(path, readFileSync(path, 'utf8').slice(0, -2));
  expect(cacheEntry('name', [1]).get()).toBeUndefined();
});

test('an installed copy keeps nothing', () => {
  const packed = tempDir();
  useBuild(packed);
  cacheEntry('name', 1).set(2);
  expect([cacheEntry('name', 1).get(), readdirSync(packed)]).toEqual([undefined, []]);
});

test('a bundle is not kept while one of its files may be changing', async () => {
  const root = tempDir({ 'a.ts': 'export const a = 1;', 'stages/README.md': '' });
  const make = () => bundle(loadKit(root), root, `export * from './a.ts';`);
  await make();
  expect(readdirSync(cache)).toEqual([]);
  saveLongAgo(join(root, 'a.ts'));
  await make();
  expect(readdirSync(cache)).toHaveLength(1);
});

test('after an edit to any file of a course, a pack is what it would be without the cache', async () => {
  const root = tempDir();
  cpSync(join(kitRoot(), 'autograder/tests/course/stages'), join(root, 'stages'), { recursive: true });
  for (const name of ['engine', 'autograder'])
    symlinkSync(join(kitRoot(), name), join(root, name), 'junction');
  const paths = filesUnder(join(root, 'stages')).map((path) => join(root, 'stages', path));
  paths.forEach((path) => saveLongAgo(path));
  const packs = (kit = loadKit(root)) =>
    Promise.all(kit.stages.map((stage) => privatePack(kit, stage, { hidden: true })));

  let before = await packs();
  let changes = 0;
  for (const path of paths.filter((each) => each.endsWith('.ts'))) {
    const source = readFileSync(path, 'utf8');
    const edited = path.includes('starter')
      ? source.replace(/^export function \w+(<T>)?\(/m, '$&extra, ')
      : source;
    saveLongAgo(path, `${edited}globalThis.edited;\n`);
    const kept = await packs();
    useBuild(root);
    expect(kept, path).toEqual(await packs());
    useBuild(join(cache, '..'));
    if (JSON.stringify(kept) !== JSON.stringify(before)) changes++;
    before = kept;
  }
  expect(changes).toBeGreaterThanOrEqual(5 * before.length);
});

test('a file that was scanned before is scanned again when it, a secret or the seed has changed', () => {
  const secret = 'return board.map((row, at) => (at === cell.row ? row.with(cell.col, item) : row));';
  const piece = { source: 'a.ts', text: secret, isTask: true, sharedWith: [] };
  const count = (text, pieces, seeds = []) =>
    findLeaks(new Map([['b', Buffer.from(text)]]), { pieces, seeds }).length;
  expect([
    count('nothing', [piece]),
    count(secret, [piece]),
    count(secret, [{ ...piece, sharedWith: ['b'] }]),
    count(secret, []),
    count(secret, [], ['board']),
  ]).toEqual([0, 1, 0, 0, 1]);
});
