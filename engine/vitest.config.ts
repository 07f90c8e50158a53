import { defineConfig } from 'vitest/config';
import { viteReferences } from './kit/plugins.ts';
import { loadKit } from './kit/stages.ts';

const BROWSER_TESTS = 'play/**/*.browser.test.ts';

export default defineConfig({
  plugins: [viteReferences(loadKit())],
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    isolate: false,
    setupFiles: ['testing/setup.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,assembly,kit,play,testing}/**/*.test.ts'],
          exclude: [BROWSER_TESTS],
        },
      },
      { extends: true, test: { name: 'browser', include: [BROWSER_TESTS] } },
    ],
  },
});
