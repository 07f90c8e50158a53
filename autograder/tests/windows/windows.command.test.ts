import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@tilework/engine/kit/files';
import { loadKit, referencePath } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test } from 'vitest';
import { sharePackages, tempKit, tilework, writeFiles } from '../kits.ts';

const env = {
  NODE_OPTIONS: ['onedrive.js', 'stubborn-files.js']
    .map((name) => `--import ${new URL(name, import.meta.url)}`)
    .join(' '),
};

test('a term works in OneDrive, in a folder with an accent and a #, while files are hard to remove or rename', async () => {
  const kit = await tempKit();
  const home = join(tempDir(), 'Zoë C#');
  const copy = join(home, 'tilework');
  async function json(root, ...args) {
    const { status, stdout, stderr } = await tilework([...args, '--json'], { kit: root, env });
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  await json(kit, 'handout', '--out', copy, '--through', '1');
  await json(kit, 'handout', '--out', join(home, 'new', 'week 2'), '--through', '2');
  sharePackages(copy);
  const work = {
    'grid.ts': "export * from './lib/all';",
    'lib/all.ts': readText(referencePath(loadKit(kit).stages[0])),
  };
  writeFiles(join(copy, 'engine/work'), Object.entries(work));
  symlinkSync(join(home, 'gone'), join(copy, 'engine/work/dangling.ts'), 'junction');

  expect(await json(copy, 'status')).toMatchObject({ stages: [{ state: 'passed' }] });
  expect(await tilework(['test'], { kit: copy })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the # in that path'),
  });
  expect(await json(copy, 'submit', '--out', join(home, 'class', 'a.zip'))).toMatchObject({ score: 10 });
  expect(await json(copy, 'update', join(home, 'new'))).toMatchObject({ stages: ['02-flip'] });
  expect(existsSync(join(copy, '.tilework-update'))).toBe(false);

  writeFiles(join(home, 'class', 'b'), Object.entries(work));
  const out = join(home, 'grades');
  const { students } = await json(kit, 'grade', join(home, 'class'), '--stage', '1', '--out', out);
  expect(students.map(({ score }) => score)).toEqual([10, 10]);
  expect(readdirSync(join(out, '.cache', 'running'))).toEqual([]);
});
