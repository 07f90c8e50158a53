import { defineConfig } from 'vitest/config';
import { viteReferences } from '../engine/kit/plugins.ts';
import { loadKit } from '../engine/kit/stages.ts';

export default defineConfig({
  plugins: [viteReferences(loadKit())],
  test: { include: ['**/tests/*.test.ts'], testTimeout: 120_000 },
});
