import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempKit, tilework } from '../../tests/kits.ts';

test('build gives an engine that Node can import and TypeScript can check', async () => {
  const kit = await tempKit();
  expect((await tilework(['build'], { kit })).status).toBe(0);
  const program = `import { seededRandom } from '@tilework/engine';
    import { cellAt } from '@tilework/engine/flip';
    // @ts-expect-error: the declarations say that it takes a layout
    const misuse = () => cellAt('RRR', { x: 0, y: 0 });
    const layout = { rows: 1, cols: 200, left: 0, top: 0, width: 1, height: 1, gap: 0 };
    console.log(cellAt(layout, { x: 120, y: seededRandom(1)(1) }));`;
  const node = (...args) => spawnSync(process.execPath, args, { cwd: kit, encoding: 'utf8' }).stdout;
  for (const name of ['use.mjs', 'use.mts']) writeFileSync(join(kit, name), program);
  expect(node('use.mjs')).toMatch(/120/);
  const tsc = join('node_modules', 'typescript', 'bin', 'tsc');
  expect(node(tsc, '--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', 'use.mts')).toBe('');
});
