import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempKit, tilework } from '../../../tests/kits.ts';

test('verify names each way in which a stage is unsound', async () => {
  const kit = await tempKit();
  const file = (path) => join(kit, 'stages', '01-grid', path);
  const edit = (path, find, replacement) =>
    writeFileSync(file(path), readFileSync(file(path), 'utf8').replace(find, replacement));
  edit('starter/grid.ts', "throw new Todo('contains');", 'var unused = 1; return false;');
  edit('starter/grid.ts', 'layout: Layout, cell: Cell', 'cell: Cell, layout: Layout');
  edit('tests/answers/alternative.ts', 'col * width', 'col * height');
  edit('README.md', '- **1.4**', '- **1.9**');
  appendFileSync(
    file('README.md'),
    '\n```ts example\nimport { contains } from "./grid"\nif (true) {\n  contains([[";"]], { row: 0, col: 0 }) // => false\n}\n```\n',
  );
  appendFileSync(file('README.md'), '\n```ts given\nrules.invented();\n```\n[lost](lost.md)\n');
  writeFileSync(
    file('mistakes/unlisted.ts'),
    "export const unlisted = [{ id: 'harmless', edits: [['cannot hold', 'has no room for']] }];",
  );
  for (const name of ['visible', 'hidden'])
    appendFileSync(
      file(`tests/${name}.ts`),
      "for (const each of checks) if (each.fn === 'contains') Object.assign(each, { generated: 0, cases: [{ args: [[[1]], { row: 0, col: 0 }], expected: true }] });",
    );
  edit(
    'tests/inputs.ts',
    /export const play =[^;]*;|$/,
    'export const play = [{ ...inputs[0], expect: () => 0 }];',
  );

  edit('../02-flip/README.md', '- **2.1**', '- **3.1**');
  edit('mistakes/known.ts', /(?<=edits: \[\s*\[\s*'[^']*',\s*')/, ') ');
  edit('../02-flip/package.json', '--stage 02', '--stage 03');
  const { status, stdout } = await tilework(['verify', '--stage', '1,2', '--json'], { kit });
  const problems = JSON.parse(stdout)
    .stages.flatMap((stage) => [...stage.problems, ...stage.warnings])
    .join('\n');
  expect(status).toBe(1);
  for (const expected of [
    /starter\/grid.ts, line \d+: Unexpected var/,
    /starter\/grid.ts must export tileRect: \(layout: Layout, cell: Cell\) => Rect/,
    /contains must only throw new Todo/,
    /alternative.ts should get full marks/,
    /does not state rule 1.4/,
    /rule 1.9 has no check/,
    /result is true, but should be false/,
    /quotes "rules.invented\(\);"/,
    /links to lost.md/,
    /says "- \*\*3.1\*\*", but this folder is stage 02/,
    /known.ts: \S+ does not fit solution\/grid.ts, so it is left out: it does not compile: .*"\)"/,
    /its verify script names stage 03/,
    /harmless passes every hidden check/,
    /but "return true" in contains earns points for/,
    /solution\/grid.ts is wrong in the play of createBoard, rule 1.1/,
  ]) {
    expect(problems).toMatch(expected);
  }
  expect(problems).not.toContain('is not recognised');
});

test('verify checks the types of a stage again when any reference that it imports has changed', async () => {
  const kit = await tempKit();
  const [flip, pairs] = ['02-flip/solution/flip.ts', '03-pairs/solution/pairs.ts'].map((path) =>
    join(kit, 'stages', path),
  );
  const verified = async () => (await tilework(['verify', '--stage', '2'], { kit })).stdout;
  appendFileSync(flip, "export type { Deck } from '@tilework/engine/pairs';\n");
  expect(await verified()).toContain("no exported member 'Deck'");
  appendFileSync(pairs, 'export type Deck = number[];\n');
  expect(await verified()).not.toContain("no exported member 'Deck'");
});

test.each(['handout', 'gradescope'])('%s refuses a course whose reference fails', async (command) => {
  const kit = await tempKit();
  const path = join(kit, 'stages/01-grid/solution/grid.ts');
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(/^export function contains.*\{$/m, '$& return true;'),
  );
  const { status, stderr } = await tilework([command, '--out', 'out.zip', '--through', '1'], { kit });
  expect([status, existsSync(join(kit, 'out.zip'))]).toEqual([2, false]);
  expect(stderr).toContain('The reference of 01-grid fails its own checks');
});
