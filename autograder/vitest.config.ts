import { defineConfig } from 'vitest/config';
import { viteReferences } from '../engine/kit/plugins.ts';
import { loadKit } from '../engine/kit/stages.ts';

export default defineConfig({
  plugins: [viteReferences(loadKit())],
  test: {
    include: ['{src,tests}/**/*.test.{ts,tsx}'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
  },
});
