import { kitRoot } from '@tilework/engine/kit/stages';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ cwd: kitRoot(), overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['autograder/src/core/score.ts', '../class/run.ts', 'imports/no-restricted-paths'],
  ['autograder/src/student/workspace.ts', '../class/run.ts', 'imports/no-restricted-paths'],
  ['autograder/workbench/src/main.ts', '@tilework/engine/kit/files', 'imports/no-restricted-paths'],
  ['engine/kit/files.ts', '@tilework/autograder/core/score', 'imports/no-restricted-paths'],
  ['engine/assembly/link.ts', 'node:fs', 'no-restricted-imports'],
  ['autograder/src/core/checks/suite.ts', './judge.ts', 'imports/no-cycle'],
])('%s may not import %s', async (filePath, specifier, ruleId) => {
  const [{ messages }] = await eslint.lintText(`import * as all from '${specifier}';\nexport { all };\n`, {
    filePath,
  });
  expect(messages).toContainEqual(expect.objectContaining({ ruleId }));
});
