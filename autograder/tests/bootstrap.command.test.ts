import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { kitRoot } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { describe, expect, it } from 'vitest';

const MOCK_NPM = `
const fs = require('node:fs');
fs.appendFileSync('calls', process.argv.slice(2).join(' ') + '\\n');
if (fs.existsSync('offline')) process.exit(1);
fs.mkdirSync('node_modules/tool', { recursive: true });
fs.writeFileSync('node_modules/tool/package.json', '{}');
if (!process.argv.includes('--no-save')) fs.writeFileSync('package-lock.json', 'rewritten');
setTimeout(() => fs.writeFileSync('node_modules/.package-lock.json', '{}'), 200);`;

const WHOLE = { 'node_modules/tool/package.json': '{}', 'node_modules/.package-lock.json': '{}' };

function checkout(files = {}) {
  const root = tempDir({
    'package.json': '{ "devDependencies": { "tool": "1" } }',
    'package-lock.json': 'locked',
    'mock/npm': `#!/usr/bin/env node${MOCK_NPM}`,
    'mock/npm.cmd': '@node "%~dp0npm" %*',
    calls: '',
    ...files,
  });
  chmodSync(join(root, 'mock/npm'), 0o755);
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const script = `(await import(process.argv[1])).ensureInstalled(process.argv[2])`;
  const args = [
    '--input-type=module',
    '-e',
    script,
    pathToFileURL(join(kitRoot(), 'autograder/bin/install.js')).href,
    root,
  ];
  const env = { ...process.env, PATH: join(root, 'mock') + delimiter + process.env.PATH };
  const start = () =>
    new Promise((done) =>
      execFile(process.execPath, args, { env }, (error, _, stderr) =>
        done({ status: error?.code ?? 0, stderr }),
      ),
    );
  return { root, read, start, installs: () => read('calls').split('\n').length - 1 };
}

describe('the first command in a checkout', () => {
  it('installs once, even when two start together, and leaves the lockfile alone', async () => {
    const { read, start, installs } = checkout();
    expect(await Promise.all([start(), start()])).toMatchObject([{ status: 0 }, { status: 0 }]);
    await start();
    expect([installs(), read('package-lock.json')]).toEqual([1, 'locked']);
  });

  it.each([
    ["npm's own", {}],
    ["Tilework's", { ...WHOLE, 'node_modules/.tilework-installing': '999999999' }],
  ])('keeps nothing from an interrupted install of %s', async (_, files) => {
    const { root, start, installs } = checkout({ ...files, 'node_modules/half/package.json': '{}' });
    await start();
    expect([installs(), existsSync(join(root, 'node_modules/half'))]).toEqual([1, false]);
  });

  it('installs the development tools if they were left out', async () => {
    const { read, start } = checkout({ 'node_modules/.package-lock.json': '{}' });
    await start();
    expect(read('calls')).toContain('--include=dev');
  });

  it('installs again when the lockfile changes, and not when only its time does', async () => {
    const { root, start, installs } = checkout();
    const age = () => utimesSync(join(root, 'node_modules/.package-lock.json'), 1, 1);
    await start();
    age();
    await start();
    expect(installs()).toBe(1);
    writeFileSync(join(root, 'package-lock.json'), 'newer');
    await start();
    expect(installs()).toBe(2);
  });

  it('makes a lockfile if it was deleted', async () => {
    const { root, read, start } = checkout(WHOLE);
    rmSync(join(root, 'package-lock.json'));
    await start();
    expect(read('package-lock.json')).toBe('rewritten');
  });

  it('says when npm fails, and tries again the next time', async () => {
    const { root, start, installs } = checkout({ offline: '' });
    expect(await start()).toEqual({ status: 2, stderr: expect.stringContaining('Check your connection') });
    rmSync(join(root, 'offline'));
    expect([(await start()).status, installs()]).toEqual([0, 2]);
  });
});
