// For `npx vitest run`, which runs the tests that a student has written in engine/work, on their own code.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // engine/tsconfig.json says where each import of @tilework/engine leads.
  resolve: { tsconfigPaths: true },
  test: { include: ['engine/work/**/*.test.ts'] },
});
