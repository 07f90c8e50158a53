import { existsSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

// A handout has no source of the tools, and so no rules about it.
const importRules = new URL('./autograder/import-rules.js', import.meta.url);
const kitRules = existsSync(importRules) ? (await import(importRules)).default : [];

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', '.tilework', 'grades', 'autograder/examples', 'autograder/tools']),
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    // A starter's parameters wait for the student's code.
    files: ['**/starter/**', 'engine/work/**'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  {
    files: ['**/*.js', 'autograder/tests/course/**', '**/*.test.ts', '**/*.test.tsx'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { 'no-undef': 'off', '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: ['stages/*/{starter,solution}/**', 'engine/work/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^node:|(^|/)(autograder|workbench)(/|$)',
              message: 'Import only @tilework/engine, its stages and your own files.',
            },
          ],
        },
      ],
    },
  },
  kitRules,
);
