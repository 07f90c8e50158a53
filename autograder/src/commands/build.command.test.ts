import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempKit, tilework } from '../../tests/kits.ts';

test('build gives an engine that Node can import and TypeScript can check', async () => {
  const kit = tempKit();
  expect((await tilework(['build'], { kit })).status).toBe(0);
  const program = `import { PIECES, readBoard } from '@tilework/engine';
    import { tableScore } from '@tilework/engine/scoring';
    // @ts-expect-error: the declarations say that it takes a board
    const misuse = () => tableScore('RRR');
    console.log(tableScore(readBoard('RRRR', PIECES)));`;
  const node = (...args) => spawnSync(process.execPath, args, { cwd: kit, encoding: 'utf8' }).stdout;
  for (const name of ['use.mjs', 'use.mts']) writeFileSync(join(kit, name), program);
  expect(node('use.mjs')).toMatch(/120/);
  const tsc = join('node_modules', 'typescript', 'bin', 'tsc');
  expect(node(tsc, '--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', 'use.mts')).toBe('');
});
