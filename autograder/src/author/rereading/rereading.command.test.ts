import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { beforeEach, expect, test } from 'vitest';
import { tempKit, tilework } from '../../../tests/kits.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { findLeaks } from '../handout/leaks/scan.ts';
import { secretsOf } from '../handout/leaks/secrets.ts';
import { toReread } from './rereading.ts';

const [kit, original] = [await tempKit(), tempDir()];
cpSync(join(kit, 'stages'), original, { recursive: true });
beforeEach(() => {
  cpSync(original, join(kit, 'stages'), { recursive: true });
  rmSync(join(kit, '.tilework'), { recursive: true, force: true });
});

const [GRID, RECORD] = ['01-grid/solution/grid.ts', '01-grid/solution/confirmed.txt'];
const read = (path) => readFileSync(join(kit, 'stages', path), 'utf8');
function edit(path, find, replacement) {
  const text = read(path).replace(find, replacement);
  expect(text).not.toBe(read(path));
  writeFileSync(join(kit, 'stages', path), text);
}
const listed = async (index = 0, course = loadKit(kit)) =>
  (await toReread(course, course.stages[index])).join();
const verify = (...args) => tilework(['verify', '--stage', '1', ...args], { kit });

/** No visible case has such a gap, so the reference still passes its checks. */
const growTiles = (by) =>
  edit(GRID, /height: layout.height.*/, `height: layout.height + (layout.gap === 2 ? ${by} : 0),`);

test('a change lists what is said of the functions that it reaches, in later stages too', async () => {
  growTiles(1);
  const list = await listed();
  expect(list).toMatch(/tileRect\(.*\) gave \d+ as result.height, and now gives \d+/);
  expect(list.split('\n').slice(2)).toMatchInlineSnapshot(`
    [
      "In stages/01-grid, for tileRect:",
      "  README.md: rules 1.4",
      "  README.md: sections "Stage 01: Grid", "Rules"",
      "  picture.svg: the picture",
      "  stage.json: tileRect, hints 1, 2, 3",
      "  starter/grid.ts: comments on tileRect",
      "  tests: titles of the checks of tileRect",
      "  interview.json: questions 4",
      "In stages/02-flip, for cellAt:",
      "  README.md: rules 2.1",
      "  README.md: sections "Stage 02: Flip", "Rules"",
      "  picture.svg: the picture",
      "  stage.json: cellAt, hints 1, 2, 3",
      "  starter/flip.ts: comments on cellAt",
      "  tests: titles of the checks of cellAt",
      "  mistakes/known.ts: hints of left-edge-refused",
      "  interview.json: questions 1, 2, 3, 4",
      "When the rest is still true, confirm it: npx tilework verify --stage 01 --confirm",
    ]
  `);
});

test('only an edit after the listing counts, and the next change undoes it', async () => {
  edit('01-grid/README.md', 'leaves a gap', 'has a gap');
  growTiles(1);
  expect(await listed()).toContain('rules 1.4');
  edit('01-grid/README.md', 'has a gap', 'has a\r\n  gap');
  expect(await listed()).toContain('rules 1.4');
  edit('01-grid/README.md', 'between tiles', 'between taller tiles');
  expect(await listed()).not.toContain('1.4');
  edit(GRID, 'cell.col < cols', 'cell.col <= cols');
  expect(await listed()).toContain('rules 1.3\n');
  growTiles(2);
  expect(await listed()).toContain('rules 1.3, 1.4');
});

test('once all that was listed is edited, the record moves on', async () => {
  const reword = () => {
    edit('03-pairs/README.md', /# Stage 03|## Rules|same chance/g, '$& anew');
    edit('03-pairs/picture.svg', '</svg>', '<g/></svg>');
    edit('03-pairs/stage.json', /"hints": \[[^\]]*\]/, '"hints": ["a", "b", "c"]');
    edit('03-pairs/starter/pairs.ts', 'export', '// Anew.\nexport');
    edit('03-pairs/tests/visible.ts', "title: '", '$&anew ');
    edit('03-pairs/mistakes/known.ts', "hint: '", '$&anew ');
    edit('03-pairs/interview.json', /"answer": "/g, '$&Anew. ');
  };
  edit('03-pairs/solution/pairs.ts', 'mixed.length + 1', 'mixed.length || 1');
  expect(await listed(2)).toContain('passes a check in only one of the two');
  reword();
  expect(await listed(2)).toBe('');
  expect(read('03-pairs/solution/confirmed.txt')).toContain('mixed.length || 1');
  edit('03-pairs/solution/pairs.ts', 'return mixed', 'return mixed.slice(1)');
  expect(await listed(2)).toContain('rules 3.1');
});

test('a refactoring, other draws and edited words ask for nothing, and write nothing', async () => {
  writeFileSync(
    join(kit, 'stages', GRID),
    `\uFEFF// Shorter.\n${read('01-grid/tests/answers/alternative.ts')}`,
  );
  writeFileSync(
    join(kit, 'stages/03-pairs/solution/pairs.ts'),
    read('03-pairs/tests/answers/alternative.ts'),
  );
  edit(RECORD, /\n/g, '\r\n');
  edit('01-grid/README.md', 'leaves a gap', 'has a gap');
  const before = snapshot(kit, 'stages');
  expect([await listed(0), await listed(1), await listed(2)]).toEqual(['', '', '']);
  expect(snapshot(kit, 'stages')).toEqual(before);

  // The earlier text is as secret as the reference.
  const secrets = await secretsOf(loadKit(kit), { solutions: [] });
  expect(findLeaks(new Map([['notes.md', Buffer.from(read(RECORD))]]), secrets)).toMatchObject([
    { what: expect.stringContaining(RECORD) },
  ]);
});

test('handout and site refuse until the change is confirmed', async () => {
  growTiles(1);
  for (const command of ['handout', 'site']) {
    const { status, stderr } = await tilework([command, '--out', 'out', '--through', '1'], { kit });
    expect([status, existsSync(join(kit, 'out'))]).toEqual([2, false]);
    expect(stderr).toContain('npx tilework verify --stage 01 --confirm');
  }
  expect((await verify()).stdout).toContain('rules 1.4');
  expect((await verify('--confirm')).stdout).not.toContain('rules 1.4');
  expect(await listed()).toBe('');
});

test('a merge conflict in the record is explained', async () => {
  edit(RECORD, /^import.*/m, '<<<<<<< HEAD\n$&\n=======\n>>>>>>> kit');
  expect(await listed()).toMatch(/markers of a merge conflict.*--confirm/);
});

test('mistakes that no longer fit are all listed, and grading goes on without them', async () => {
  const mistake = (id, find, replacement) => ({
    id,
    in: ['contains'],
    hint: id,
    edits: [[find, replacement]],
    twin: [['gone', '']],
  });
  const mistakes = [
    mistake('not-found', 'gone', ''),
    mistake('not-compiled', '>= 0', '>='),
    mistake('not-declared', 'cell.col < cols', 'cell.col < COLS'),
    mistake('now-right', '>= 0', '> -1'),
  ];
  edit('01-grid/mistakes/known.ts', /\[[^]*/, JSON.stringify(mistakes));
  const { warnings, problems } = JSON.parse((await verify('--json')).stdout).stages[0];
  expect(warnings.flatMap((text) => /: (.*) does not fit/.exec(text)?.[1] ?? [])).toEqual(
    mistakes.flatMap(({ id }) => [...(id === 'now-right' ? [] : [id]), `the twin of ${id}`]),
  );
  expect(problems).toContainEqual(expect.stringMatching(/now-right passes every hidden check/));

  const work = tempDir({ 'grid.ts': read(GRID).replace('cell.col < cols', 'cell.col < cols.a.b') });
  const { stdout } = await tilework(['grade', work, '--stage', '1', '--out', tempDir(), '--json'], { kit });
  expect(JSON.parse(stdout).students).toMatchObject([{ status: 'graded' }]);
  expect(stdout).toContain('contains threw an error');
  expect(stdout).not.toContain('not-declared');
});
