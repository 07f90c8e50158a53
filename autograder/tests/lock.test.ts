import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test, vi } from 'vitest';
import { withLock } from '../bin/lock.js';

const claimOf = ({ pid }) => `${pid}@${encodeURIComponent(hostname())}`;

test('waits for a live run, and goes on as soon as that is killed', async () => {
  const other = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const events = [];
  const onWait = (holder) => {
    events.push(holder);
    other.kill('SIGKILL');
  };
  await withLock(tempDir({ [claimOf(other)]: '' }), onWait, async () => events.push('work'));
  expect(events).toEqual([claimOf(other), 'work']);
});

test('a dead or long silent run does not block, and a failure lets go', async () => {
  const dir = tempDir({ [claimOf(spawnSync(process.execPath, ['-v']))]: '', '1@elsewhere': '' });
  utimesSync(join(dir, '1@elsewhere'), 0, 0);
  const onWait = vi.fn();
  await expect(withLock(dir, onWait, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(onWait).not.toHaveBeenCalled();
  expect(readdirSync(dir)).toEqual([]);
});
