import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadKit, referencePath } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test } from 'vitest';
import { tilework, userEnv } from './kits.ts';

const env = { ...userEnv(), npm_config_prefer_offline: 'true' };

test('a handout of the real course installs its own packages outside git, and again after an update', async () => {
  const [copy, later] = [join(tempDir(), 'my tilework'), join(tempDir(), 'rest.zip')];
  const shell = (command) => {
    const { status, stdout, stderr } = spawnSync(command, { cwd: copy, env, shell: true, encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
    return stdout + stderr;
  };
  await tilework(['handout', '--out', copy, '--through', '3']);
  const lockfile = readFileSync(join(copy, 'package-lock.json'), 'utf8');
  expect(shell('npm test')).toContain('To do, and not started yet: 01-grid, 02-flip, 03-pairs.');
  expect(readFileSync(join(copy, 'package-lock.json'), 'utf8')).toBe(lockfile);
  shell('npm ci --dry-run --offline');

  await tilework(['handout', '--out', later, '--solutions-through', '3']);
  expect(shell(`npx tilework update "${later}"`)).toContain('New stages: 04-matching');
  const { stages } = loadKit();
  expect(shell(`npx tilework next ${stages.at(-1).number}`)).toContain('Installing the packages');
  // An editor finds every type that the student's files and the visible checks use.
  expect(shell('npx tsc -p engine') + shell('npx tsc')).toBe('');

  for (const stage of stages) copyFileSync(referencePath(stage), join(copy, 'engine', 'work', stage.file));
  const full = stages.reduce((sum, { points }) => sum + points, 0);
  expect(shell('npx tilework submit')).toContain(`Visible score: ${full} / ${full}`);
  const { stdout } = await tilework(['grade', join(copy, 'submission.zip'), '--out', tempDir(), '--json']);
  expect(JSON.parse(stdout).students).toMatchObject([{ score: full }]);
});
