import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { tempKit, tilework } from '../../../tests/kits.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { withManifest } from '../../course/handout-manifest.ts';
import { openGrader } from '../../course/open-grader.ts';
import { privatePack } from '../../course/packs.ts';
import { writeAtomically } from '../../support/write.ts';
import { makeHandout } from './make.ts';
import { writeHandout } from './write.ts';

const SEED = 'a seed for this test alone';
const root = await tempKit();
writeFileSync(join(root, 'course.yaml'), 'name: CS_1 <b>[é]');
const kit = loadKit(root);
const read = (path) => readFileSync(join(root, path), 'utf8');
const write = (path, text) => writeAtomically(join(root, path), text);

write('course.json', JSON.stringify({ format: 1, seed: SEED }));
for (const path of [
  'engine/work/grid.ts',
  'engine/work/README.md',
  '.tilework/hints.json',
  'stages/01-grid/notes.md',
]) {
  write(path, "// the instructor's own");
}
appendFileSync(join(root, 'stages/02-flip/README.md'), '\nA run has {{MIN_RUN}} pieces.\n');
const release = { stages: kit.stages.slice(0, 2), solutions: kit.stages.slice(0, 1) };
const contents = await makeHandout(kit, release);
const paths = [...contents.keys()];
const json = (path) => JSON.parse(contents.get(path).toString());

/** Makes the handout with some text added to one of the kit's files. */
async function makeWith(path, added) {
  const before = read(path);
  appendFileSync(join(root, path), `\n${added}\n`);
  return makeHandout(kit, { stages: kit.stages.slice(0, 1), solutions: [] }).finally(() =>
    write(path, before),
  );
}

describe('what a handout holds', () => {
  test('a stage has its given files, and a released one its reference too', () => {
    const of = (id) => paths.flatMap((path) => path.split(`stages/${id}/`).slice(1));
    const given = ['README.md', 'package.json', 'picture.svg', 'stage.json'];
    const checks = ['tests/checks.test.ts', 'tests/pack.json', 'tests/visible.ts'];
    expect(of('02-flip')).toEqual([...given, 'starter/flip.ts', ...checks]);
    expect(of('01-grid')).toEqual([...given, 'solution/grid.ts', 'starter/grid.ts', ...checks].sort());
    expect(of('03-pairs')).toEqual([]);
    expect(paths).toEqual(
      expect.arrayContaining(['stages/00-primer/picture.svg', '.vscode/launch.json', '.gitignore']),
    );
  });

  test("it has the course's name, as text", () => {
    expect(String(contents.get('README.md'))).toMatch(/^# CS\\_1 \\<b\\>\\\[é\\\]\n/);
    expect(
      loadKit(tempDir(Object.fromEntries([...contents].filter(([path]) => path.startsWith('stages/'))))).name,
    ).toBe('CS_1 <b>[é]');
    expect(String(contents.get('autograder/tools/main.js'))).not.toContain('YAMLParseError');
  });

  test('a lesson has its settings filled in', () => {
    expect(contents.get('stages/02-flip/README.md').toString()).toContain('A run has 3 pieces.');
  });

  test('the tools ship built, and the only other source is the given engine and what declares a check', () => {
    const needed = ['main.js', 'vitest.js', 'pages/autograder/workbench/index.html'];
    expect(paths).toEqual(expect.arrayContaining(needed.map((path) => `autograder/tools/${path}`)));
    expect(
      paths.filter(
        (path) => /\.tsx?$/.test(path) && !/^(stages|engine\/src|autograder\/checks)\//.test(path),
      ),
    ).toEqual([]);
  });

  test("it has none of the kit's tests, and nothing of the instructor's", () => {
    const unwanted =
      /(?<!checks)\.test\.|testing|examples|roster|reports\/html|verify|commands\/(grade|handout)|course\.json/;
    expect(paths.filter((path) => unwanted.test(path))).toEqual([]);
    for (const text of ["the instructor's own", SEED, root]) {
      expect(paths.filter((path) => contents.get(path).includes(text))).toEqual([]);
    }
  });

  test("its lockfile drops instructors' packages, and keeps every system's builds of the others", () => {
    const [kept, all] = [json('package-lock.json'), JSON.parse(read('package-lock.json'))].map(
      ({ packages }) => Object.keys(packages),
    );
    const instructors =
      /luxon|papaparse|yaml|tinypool|cli-progress|playwright|stryker|fast-check|esbuild-wasm|pairs/;
    expect(kept.filter((path) => instructors.test(path))).toEqual([]);
    const builds = /^node_modules\/(@esbuild|@turbo|@rolldown)\//;
    expect(kept.filter((path) => builds.test(path))).toEqual(all.filter((path) => builds.test(path)));
    expect(kept).toContain('node_modules/@esbuild/win32-x64');
    expect(Object.keys(json('package.json').scripts)).toEqual(['start', 'test']);
  });

  test('the secret seed changes hidden inputs, and nothing that students get', async () => {
    const inputs = async (hidden) => {
      const { suite } = await openGrader(await privatePack(kit, kit.stages[1], { hidden: true }));
      return suite.checks
        .filter((each) => each.hidden === hidden)
        .flatMap(({ cases }) => cases.map(({ call }) => call));
    };
    const before = [await inputs(true), await inputs(false)];
    write('course.json', JSON.stringify({ format: 1, seed: `${SEED}, changed` }));
    expect((await inputs(true)).map(({ args }) => args)).not.toEqual(before[0].map(({ args }) => args));
    expect(await inputs(false)).toEqual(before[1]);
    const again = await makeHandout(kit, release);
    expect(JSON.parse(again.get('handout.json')).files).toEqual(json('handout.json').files);
    write('course.json', JSON.stringify({ format: 1, seed: SEED }));
  });
});

describe('a leak', () => {
  test('of any kind stops the command, which names each and writes nothing', async () => {
    const planted = {
      'stages/00-primer/README.md': 'stages/03-pairs/tests/hidden.ts',
      'stages/01-grid/README.md': 'stages/01-grid/tests/answers/alternative.ts',
      'stages/01-grid/picture.svg': 'stages/01-grid/mistakes/known.ts',
      'stages/01-grid/starter/grid.ts': 'stages/01-grid/solution/grid.ts',
      LICENSE: 'course.json',
    };
    const before = Object.keys(planted).map((path) => [path, read(path)]);
    for (const [path, source] of Object.entries(planted)) appendFileSync(join(root, path), read(source));
    const out = join(tempDir(), 'handout');
    const { status, stderr } = await tilework(['handout', '--out', out, '--through', '1'], { kit: root });
    for (const [path, text] of before) write(path, text);

    expect(status).toBe(2);
    for (const [path, source] of Object.entries(planted)) {
      expect(stderr).toContain(
        `${path} holds ${source === 'course.json' ? "the course's secret seed" : `part of ${source}`}`,
      );
    }
    expect(stderr).not.toContain(SEED);
    expect(existsSync(out)).toBe(false);
  });

  test.each([
    ['stages/01-grid/tests/visible.ts', `import './hidden.ts';`, 'stages/01-grid/tests/hidden.ts'],
    ['stages/01-grid/tests/visible.ts', `import '@tilework/engine/grid';`, 'stages/01-grid/solution/grid.ts'],
    ['stages/01-grid/README.md', '![Later](../02-flip/picture.svg)', 'stages/02-flip/picture.svg'],
    ['engine/src/index.ts', `import '../work/grid.ts';`, 'engine/work/grid.ts'],
    ['autograder/src/handout-main.ts', `import './class/testing.ts';`, 'autograder/src/class/testing.ts'],
  ])('is refused when %s adds %s', async (path, added, needed) => {
    await expect(makeWith(path, added)).rejects.toThrow(
      `${path} needs ${needed}, which students must not get`,
    );
  });
});

describe('the place that it is written to', () => {
  const handOut = (out, which = release, files = contents) => writeHandout(kit, out, which, files);

  test('a zip holds what a folder does, and either replaces an untouched earlier one', async () => {
    const [folder, zip] = [tempDir(), join(tempDir(), 'new', 'Week 1.ZIP')];
    const about = json('handout.json');
    const earlier = withManifest(new Map([['stages/03-pairs/README.md', Buffer.from('dropped')]]), about);
    for (const files of [earlier, contents])
      await Promise.all([folder, zip].map((out) => handOut(out, release, files)));
    expect(Object.keys(snapshot(folder)).sort()).toEqual(paths.toSorted());
    expect(existsSync(join(folder, 'stages/03-pairs'))).toBe(false);
    expect(snapshot(tempDir(unzipSync(readFileSync(zip))))).toEqual(snapshot(folder));
  });

  test.each([
    ['engine/work/grid.ts', 'is new'],
    ['.tilework/hints.json', 'is new'],
    ['stages/01-grid/starter/grid.ts', 'is changed'],
  ])('a handout in which %s %s stays as it is', async (path, state) => {
    const out = tempDir({ ...Object.fromEntries(contents), [path]: 'mine' });
    await expect(handOut(out)).rejects.toThrow(`${path} ${state}`);
    expect(readFileSync(join(out, path), 'utf8')).toBe('mine');
  });

  test('so does anything else', async () => {
    const dir = tempDir({
      'thesis/notes.txt': 'mine',
      'photos.zip': 'mine',
      file: 'mine',
      'repo/.git/HEAD': 'mine',
    });
    const before = snapshot(dir);
    for (const name of ['thesis', 'photos.zip', 'file', 'repo', '.']) {
      await expect(handOut(join(dir, name))).rejects.toThrow('stays as it is');
    }
    await expect(handOut(root)).rejects.toThrow('stays as it is');
    await expect(handOut(join(root, 'stages', 'out'))).rejects.toThrow("inside the kit's own stages folder");
    expect(snapshot(dir)).toEqual(before);
  });

  test("a handout's own repository is kept, unless its history would hold a withdrawn reference", async () => {
    const out = tempDir(Object.fromEntries(contents));
    mkdirSync(join(out, '.git'));
    writeFileSync(join(out, '.git', 'HEAD'), 'mine');
    await handOut(out);
    expect(readFileSync(join(out, '.git', 'HEAD'), 'utf8')).toBe('mine');
    await expect(handOut(out, { ...release, solutions: [] })).rejects.toThrow(
      'would keep the reference of 01-grid',
    );
  });

  test.each([
    [['--through', '1', '--solutions-through', '2'], '02-flip is not handed out with --through 1'],
    [['--through', '99'], 'There is no stage "99"'],
  ])('%j is refused', async (flags, message) => {
    const { status, stderr } = await tilework(['handout', '--out', tempDir(), ...flags], { kit: root });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
