import { defineConfig } from 'vitest/config';
import { viteReferences } from '../engine/assembly/plugins.ts';
import { loadKit } from '../engine/assembly/stages.ts';

export default defineConfig({
  plugins: [viteReferences(loadKit())],
  test: { include: ['**/tests/*.test.ts'], testTimeout: 120_000 },
});
