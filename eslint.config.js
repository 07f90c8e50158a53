import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Imports run one way: stages → autograder → engine, and workbench → autograder and engine. */
function forbidImports(files, forbidden) {
  const patterns = forbidden.map(([regex, message]) => ({ regex, message }));
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const aStage = [
  '(^|/)stages/|^@tilework/stage-|^@tilework/engine/(?!kit/)|^(\\.\\./)+work/',
  'Only a stage imports a stage. Everything else gets stage code from an assembly.',
];
const theAutograder = ['(^|/)autograder(/|$)', 'The engine and solutions do not import the autograder.'];
const theWorkbench = ['^@tilework/workbench|(^|/)workbench/', 'Nothing imports the workbench.'];
const node = ['^node:', 'This code also runs in a browser or in the sandbox.'];

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', '.tilework', 'grades', 'autograder/examples']),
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
    files: ['stages/*/starter/**', 'engine/work/**'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  {
    files: ['**/*.js', '**/*.test.ts', '**/*.test.tsx'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { 'no-undef': 'off', '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  forbidImports(['engine/**'], [aStage, theAutograder, theWorkbench]),
  forbidImports(['engine/src/**'], [aStage, theAutograder, theWorkbench, node]),
  forbidImports(['autograder/**'], [aStage, theWorkbench]),
  forbidImports(
    ['autograder/src/checks/**', 'autograder/src/sandbox/realm/**'],
    [aStage, theWorkbench, node],
  ),
  forbidImports(['stages/**'], [theWorkbench]),
  forbidImports(['stages/*/{starter,solution}/**', 'engine/work/**'], [theAutograder, theWorkbench, node]),
);
