// For `npx vitest run`, which runs the tests that a student has written in engine/work, on their own code.
import { existsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const work = {
  // engine/tsconfig.json says where each import of @tilework/engine leads.
  resolve: { tsconfigPaths: true },
  test: { include: ['engine/work/**/*.test.ts'] },
};

// In an instructor's kit, it also runs the plain tests that they have added to the stages.
const stages = {
  extends: 'stages/vitest.config.ts',
  test: { name: 'stages', root: 'stages', exclude: ['**/checks.test.ts', '**/node_modules'] },
};
const isFullKit = existsSync(new URL('./autograder/src', import.meta.url));

export default defineConfig(isFullKit ? { test: { projects: [work, stages] } } : work);
