import { spawnSync } from 'node:child_process';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, it } from 'vitest';
import { recordPort, runningAddress } from './address.ts';

const kitWith = (text) => ({
  work: tempDir(),
  root: tempDir(text === undefined ? {} : { '.tilework/workbench.json': text }),
});

it('gives the address of a workbench that is running, even after a damaged record', () => {
  const kit = kitWith('{');
  recordPort(kit, 5174);
  expect(runningAddress(kit)).toBe('http://127.0.0.1:5174/');
});

it('gives none if the workbench never ran, has stopped, or left a damaged record', () => {
  const { pid } = spawnSync(process.execPath, ['--version']);
  const stopped = JSON.stringify({ format: 1, running: { port: 5173, pid } });
  for (const text of [undefined, stopped, '{']) expect(runningAddress(kitWith(text))).toBeUndefined();
});
