// Runs before each test file. Files share their worker's modules, so each clears up after itself.
import { afterAll, vi } from 'vitest';
import { removeTempDirs } from './folders.ts';

afterAll(() => {
  vi.unstubAllEnvs();
  return removeTempDirs();
});
