import { EventEmitter } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { kitWith, solvedThrough, tempFolder } from '../testing/engines.ts';
import { serveGames } from '../testing/serve.ts';
import { borrowedPath } from './assemble.ts';
import { watchSaves } from './saves.ts';
import { starterPath } from './stages.ts';

const kit = kitWith(solvedThrough(1));
let server;
const get = (path) => fetch(server.resolvedUrls.local[0] + path);

beforeAll(async () => {
  server = await serveGames(kit, { cacheDir: tempFolder(), logLevel: 'silent', server: { port: 0 } });
});
afterAll(() => server.close());

test('serves the menu', async () => {
  expect((await get('play/')).headers.get('content-type')).toContain('text/html');
});

test('tells how far each stage is', async () => {
  writeFileSync(join(kit.work, 'flip.ts'), readFileSync(starterPath(kit.stages[1])));
  const { stages } = await (await get('@tilework/engine/yours')).json();
  expect(stages.slice(0, 3).map((stage) => stage.progress)).toEqual(['written', 'started', 'unopened']);
});

test('serves no hidden check', async () => {
  const root = `@fs/${normalizePath(kit.root).replace(/^\//, '')}`;
  const folders = [
    `${root}/stages/01-grid`,
    `${root}/node_modules/@tilework/stage-grid`,
    '@id/@tilework/stage-grid',
  ];
  expect((await get(`${root}/engine/src/constants.ts`)).status).toBe(200);
  for (const path of folders.flatMap((folder) =>
    ['', '?raw', '?import&raw'].map((query) => `${folder}/tests/hidden.ts${query}`),
  )) {
    expect([path, (await get(path)).ok]).toEqual([path, false]);
  }
});

test('notices new files and borrowed stages where the system sends no events', async () => {
  const quiet = { ...kitWith(), root: tempFolder() };
  const watcher = Object.assign(new EventEmitter(), { add: () => watcher });
  const onSave = vi.fn();
  vi.useFakeTimers();
  const stop = watchSaves(quiet, watcher, onSave);
  const savesAfter = (change) => (change(), vi.advanceTimersByTime(1000), onSave.mock.calls.length);
  mkdirSync(join(quiet.root, '.tilework'));

  expect(savesAfter(() => {})).toBe(0);
  expect(savesAfter(() => writeFileSync(join(quiet.work, 'grid.ts'), '// new'))).toBe(1);
  expect(savesAfter(() => writeFileSync(borrowedPath(quiet), '{ "format": 1, "stages": ["01-grid"] }'))).toBe(
    2,
  );
  expect(savesAfter(() => writeFileSync(borrowedPath(quiet), '{ broken'))).toBe(3);
  stop();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});
