// Runs before each test file. Files share their worker's modules, so each clears up after itself.
import { afterAll, vi } from 'vitest';
import { kitRoot } from '../kit/stages.ts';
import { removeTempDirs } from './folders.ts';

process.env.TILEWORK_TESTED_KIT = kitRoot();

afterAll(() => {
  vi.unstubAllEnvs();
  return removeTempDirs();
});
