import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { tilework } from '../../tests/kits.ts';
import { kitFiles } from './kit-copy.ts';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe('the package', () => {
  it("depends on what the engine and the autograder do, since npm ignores an installed copy's workspaces", () => {
    const needed = ['engine', 'autograder']
      .flatMap((folder) => Object.entries(readJson(kitRoot(), folder, 'package.json').dependencies))
      .filter(([name]) => !name.startsWith('@tilework/'));
    const listed = Object.entries(readJson(kitRoot(), 'package.json').dependencies);
    expect(new Set(listed.map(String))).toEqual(new Set(needed.map(String)));
  });

  it('locks one version of esbuild for Gradescope and for grade', () => {
    const { packages } = readJson(kitRoot(), 'package-lock.json');
    expect(packages['node_modules/esbuild-wasm'].version).toBe(packages['node_modules/esbuild'].version);
  });
});

it('prints its version', async () => {
  const { version } = readJson(kitRoot(), 'package.json');
  expect(await tilework(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

describe('init', () => {
  it("makes a course that takes a newer kit by the manual's commands, and keeps its own changes", async () => {
    const course = join(tempDir(), 'course');
    const who = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'A'],
      [`GIT_${role}_EMAIL`, 'a@example.edu'],
    ]);
    const env = { ...process.env, ...Object.fromEntries(who) };
    const git = (...args) => execFileSync('git', args, { cwd: course, env, stdio: 'pipe' });
    const manual = readFileSync(join(kitRoot(), 'docs/adopting.md'), 'utf8').split('## Take a newer kit')[1];
    const [setUp, upgrade] = [...manual.matchAll(/```sh\n([^]*?)\n```/g)].map(([, block]) =>
      block.split('\n'),
    );
    async function type(lines) {
      for (const line of lines) {
        const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
        if (program === 'git') git(...args);
        else expect((await tilework(args.slice(1), { cwd: course })).status).toBe(0);
      }
    }

    // An older kit lacks a file, has one that was dropped since, and words its README in another way.
    await tilework(['init', course]);
    const readme = readFileSync(join(course, 'README.md'), 'utf8');
    writeFileSync(join(course, 'README.md'), readme.replace('# Tilework', '# Older'));
    renameSync(join(course, 'docs/adopting.md'), join(course, 'docs/dropped.md'));
    const { seed } = readJson(course, 'course.json');
    await type(setUp);
    appendFileSync(join(course, 'README.md'), '\nOur own line.\n');
    git('commit', '-am', 'Our change');

    await type(upgrade);
    expect(readFileSync(join(course, 'README.md'), 'utf8')).toBe(`${readme}\nOur own line.\n`);
    expect(['adopting', 'dropped'].map((name) => existsSync(join(course, `docs/${name}.md`)))).toEqual([
      true,
      false,
    ]);
    expect(readJson(course, 'course.json').seed).toBe(seed);
  });

  it('takes no work, grades, seed or cache from a kit in use', async () => {
    const own = ['engine/src/a.ts', 'engine/work/README.md', '.gitignore', 'package-lock.json'];
    const others = [
      'engine/work/a.ts',
      'engine/work/lib/b.ts',
      'course.json',
      'grades/a',
      'stages/01-a/.turbo/a',
      'autograder/dist/packed/a',
    ];
    const root = tempDir({
      ...Object.fromEntries([...own, ...others].map((path) => [path, ''])),
      'package.json': readFileSync(join(kitRoot(), 'package.json')),
    });
    expect([...(await kitFiles(root)).keys()].sort()).toEqual([...own, 'package.json'].sort());
  });

  it('gives each kit its own seed, in a new folder or an empty repository', async () => {
    const cwd = tempDir({ 'b/.git/HEAD': 'kept' });
    for (const name of ['a', 'b']) expect((await tilework(['init', name], { cwd })).status).toBe(0);
    const [a, b] = ['a', 'b'].map((name) => readJson(cwd, name, 'course.json'));
    expect(a).toEqual({ format: 1, seed: expect.stringMatching(/^[0-9a-f]{32}$/) });
    expect(b.seed).not.toBe(a.seed);
    expect(loadKit(join(cwd, 'a')).stages).toHaveLength(loadKit().stages.length);
    expect(existsSync(join(cwd, 'b/.git/HEAD'))).toBe(true);
    const { jobs } = parse(readFileSync(join(cwd, 'a/.github/workflows/ci.yml'), 'utf8'));
    expect(Object.values(jobs)).toEqual([expect.not.objectContaining({ strategy: expect.anything() })]);
    expect(jobs.verify.steps.at(-1).run).toBe('npx tilework verify');
  });

  it.each([
    ['.', 'is not empty: it holds notes.txt'],
    ['notes.txt', 'is a file'],
    ['notes.txt/kit', 'cannot be used'],
    ['', 'The path is empty'],
  ])('refuses "%s", and changes nothing', async (path, cause) => {
    const cwd = tempDir({ 'notes.txt': 'mine' });
    const { status, stderr } = await tilework(['init', path], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(readdirSync(cwd)).toEqual(['notes.txt']);
  });
});
