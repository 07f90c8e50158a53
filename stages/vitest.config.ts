import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { builtCommand } from '../autograder/bin/build.js';
import { askedAssembly, viteReferences } from '../engine/kit/plugins.ts';
import { loadKit } from '../engine/kit/stages.ts';

const kit = loadKit();

export default defineConfig({
  plugins: [viteReferences(kit, askedAssembly())],
  // The built autograder loads much sooner than its source, and Node loads it as it is.
  resolve: { alias: { '@tilework/autograder/vitest': join(await builtCommand(kit.root), 'vitest.js') } },
  test: {
    include: ['**/tests/**/*.{test,spec}.{ts,js}'],
    testTimeout: 120_000,
    server: { deps: { external: [/autograder.dist/] } },
  },
});
