import { basename, join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { builtCommand } from '../autograder/bin/build.js';
import { leftOutText } from '../engine/assembly/course.ts';
import { askedAssembly, viteReferences } from '../engine/kit/plugins.ts';
import { loadKit } from '../engine/kit/stages.ts';

const kit = loadKit();
// Turbo starts every stage's task, left out or not.
const leftOut = kit.leftOut.find(({ id }) => id === basename(process.cwd()));
if (leftOut) console.log(leftOutText(leftOut));

export default defineConfig({
  plugins: [viteReferences(kit, askedAssembly())],
  // The built autograder loads much sooner than its source, and Node loads it as it is.
  resolve: { alias: { '@tilework/autograder/vitest': join(await builtCommand(kit.root), 'vitest.js') } },
  test: {
    include: leftOut ? [] : ['**/tests/**/*.{test,spec}.{ts,js}'],
    exclude: ['**/node_modules/**', ...kit.leftOut.map(({ id }) => `**/${id}/**`)],
    passWithNoTests: leftOut !== undefined,
    testTimeout: 120_000,
    server: { deps: { external: [/autograder.dist/] } },
  },
});
