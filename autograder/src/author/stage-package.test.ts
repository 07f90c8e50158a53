import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, test, vi } from 'vitest';
import { smallCourse } from '../../tests/kits.ts';
import { addDependencies } from './stage-package.ts';

test.each(['2', '{{MEMORY_ROWS}}'])('a stage depends on what its example calls with %s', (rows) => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  const dir = tempDir({
    'package.json': '{ "name": "@tilework/stage-flip" }',
    'README.md': `\`\`\`ts example\ncreateBoard(${rows}, 0, []);\n\`\`\`\n`,
  });
  const kit = { ...smallCourse(), root: dir };
  addDependencies(kit, { ...kit.stages[1], dir });
  said.mockRestore();
  expect(JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')).dependencies).toEqual({
    '@tilework/stage-grid': '*',
  });
});
