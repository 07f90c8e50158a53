import { defineConfig } from 'vitest/config';
import { viteReferences } from './kit/plugins.ts';
import { loadKit } from './kit/stages.ts';

export default defineConfig({
  plugins: [viteReferences(loadKit())],
  test: { include: ['{src,assembly,play}/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 300_000 },
});
