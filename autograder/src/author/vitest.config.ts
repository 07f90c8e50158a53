import { defineConfig } from 'vitest/config';

// `npm run test:install`. These tests need git and npm's registry, so `npm test` does without them.
export default defineConfig({
  test: { root: import.meta.dirname, include: ['*.e2e.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
