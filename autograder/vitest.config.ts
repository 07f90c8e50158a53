import { defineConfig } from 'vitest/config';
import { viteReferences } from '../engine/kit/plugins.ts';
import { loadKit } from '../engine/kit/stages.ts';

/** A test file's name says its project, as in `grade.command.test.ts`. A file that names none is a unit test. */
const NAMED = ['command', 'browser', 'course', 'install'];

const filesOf = (name: string): string => `{src,tests}/**/*.${name}.ts`;

export default defineConfig({
  plugins: [viteReferences(loadKit())],
  test: {
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: '100%',
    exclude: ['tests/course/**'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [filesOf('test')],
          maxWorkers: '100%',
          exclude: NAMED.map((name) => filesOf(`${name}.test`)),
        },
      },
      ...NAMED.map((name) => ({
        extends: true as const,
        test: { name, include: [filesOf(`${name}.test`)] },
      })),
    ],
  },
});
