import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import * as constants from '../src/constants.ts';
import { tempDir } from '../testing/folders.ts';
import { readText } from './files.ts';
import { RANGES, requireWorkingSettings } from './settings.ts';
import { readAsGiven, readStageJson, readStageText } from './stage-text.ts';

const { RUN_POINTS, MEMORY_LAYOUT } = constants;

test('the comment above each setting gives its range', () => {
  const source = readText(join(import.meta.dirname, '../src/constants.ts'));
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const comment = source.split(`const ${name} =`)[0].split('/**').at(-1);
    expect(comment, name).toContain(`from ${least} to ${most}`);
  }
});

test.each([
  [{ SHINY_COLS: 40 }, 'SHINY_COLS is 40. Make it a whole number from 5 to 12.'],
  [{ RUN_POINTS: 2.5 }, 'RUN_POINTS is 2.5. Make it a whole number'],
  [{ FALL_MS: '500' }, 'FALL_MS is "500". Make it a whole number'],
  [{ MEMORY_ROWS: 3, MEMORY_COLS: 5 }, 'MEMORY_ROWS and MEMORY_COLS make 15 cells, but tiles come in pairs.'],
  [
    { MATCH_ROWS: 6, MATCH_COLS: 4 },
    'MATCH_ROWS and MATCH_COLS make 24 cells, but there are faces for only 10',
  ],
  [{ START_LIMIT: 20, MIN_LIMIT: 15, LIMIT_STEP: 5 }, 'START_LIMIT is 20. Make it more than'],
  [{ MIN_RUN: 4 }, 'MIN_RUN is 4, but it is not a setting, and its comment says why. Set it back to 3.'],
  [{ MEMORY_LAYOUT: { ...MEMORY_LAYOUT, cols: 7 } }, 'MEMORY_LAYOUT must follow MEMORY_ROWS and MEMORY_COLS'],
])('%j is refused', (changed, problem) => {
  expect(() => requireWorkingSettings({ ...constants, ...changed })).toThrow(
    `engine/src/constants.ts: ${problem}`,
  );
});

const filled = (text) => readStageText(join(tempDir({ 'README.md': text }), 'README.md'));

test('a placeholder is arithmetic on the constants', () => {
  expect(
    filled('\uFEFF{{RUN_POINTS}}\r\n{{ (1 + 3) * RUN_POINTS }} {{MEMORY_LAYOUT.gap}} {{MIN_RUN * 0.1}}'),
  ).toBe(`${RUN_POINTS}\n${4 * RUN_POINTS} 5 0.3`);
});

test.each([
  '<Grid style={{ width: SHINY_COLS }} size={{ SHINY_ROWS }} />',
  '{{ name }} {{API_KEY}} ${{ env.RUN_POINTS }} int[][] a = {{1, 2}, {3, 4}}; {{7}} {{',
])('other braces stay as they are: %s', (text) => {
  expect(filled(text)).toBe(text);
});

test.each([
  ['{{SHINY_ROW}}', 'SHINY_ROW is not defined'],
  ['{{shiny_rows}}', 'shiny_rows is not defined'],
  ['{{4 RUN_POINTS}}', 'Unexpected identifier'],
  ['{{4 × RUN_POINTS}}', 'Invalid or unexpected token'],
  ['{{MEMORY_LAYOUT}}', 'its value is not a number'],
])('%s is an error that names the file', (written, cause) => {
  expect(() => filled(written)).toThrow(`README.md has ${written}, which cannot be filled in: ${cause}`);
});

test("a stage's text is filled in, and its code and the manual are not", () => {
  const paths = [
    'stages/01-a/stage.json',
    'stages/01-a/images/a.svg',
    'stages/01-a/starter/a.ts',
    'docs/a.md',
  ];
  const root = tempDir(Object.fromEntries(paths.map((path) => [path, '"{{MIN_RUN}}"'])));
  expect(paths.map((path) => String(readAsGiven(root, path)))).toEqual([
    '"3"',
    '"3"',
    '"{{MIN_RUN}}"',
    '"{{MIN_RUN}}"',
  ]);
  expect(readStageJson(join(root, paths[0]), z.string())).toBe('3');
});
