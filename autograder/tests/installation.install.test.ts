import { execFile, execFileSync, spawn } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { kitRoot } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { beforeAll, describe, expect, it } from 'vitest';
import { copyKit, sharePackages } from '../src/author/kit-copy.ts';
import type { Results } from '../src/class/results/results.ts';
import { userEnv } from '../src/support/processes.ts';
import { writeAtomically } from '../src/support/write.ts';
import { type Ran, tilework } from './kits.ts';

const env = {
  ...userEnv(),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  TURBO_TELEMETRY_DISABLED: '1',
};
const PRIVATE = [
  'course.json',
  'engine/work/grid.ts',
  'grades/a/results.json',
  '.tilework/a',
  'submissions/a.ts',
];
const LITTER = [
  '.turbo/a',
  'stages/01-grid/.turbo/a',
  'engine/dist/a',
  'autograder/dist/a/a',
  'engine/node_modules/a',
];

function run(cwd: string, command: string, ...args: string[]): Promise<Ran> {
  return new Promise((done) => {
    const child = execFile(command, args, { cwd, env }, (_, stdout, stderr) =>
      done({ status: child.exitCode, stdout, stderr }),
    );
  });
}

async function succeed(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await run(cwd, command, ...args);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function filesIn(dir: string): string[] {
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join(dir, path)).isFile()).sort();
}

const scoresIn = (json: string): unknown[] =>
  (JSON.parse(json) as Results).students.map(({ id, score }) => [id, score]);
const examples = join(kitRoot(), 'autograder', 'examples');
const gradeExamples = ['grade', join(examples, 'class'), '--through', '2', '--json'];

/** A repository that holds the kit as it is now, the files that git tracks in it, and their tarball. */
let repository: string;
let tracked: string[];
let tarball: string;
let scores: unknown[];
const kits: string[] = [];

beforeAll(async () => {
  repository = await copyKit(tempDir());
  const git = (...args: string[]): string => execFileSync('git', args, { cwd: repository, encoding: 'utf8' });
  git('init', '--quiet');
  git('add', '--all');
  git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'Kit',
  );
  tracked = git('ls-files').trim().split('\n').sort();

  for (const path of [...PRIVATE, ...LITTER]) writeAtomically(join(repository, path), '{}');
  const packed = tempDir();
  await succeed(repository, 'npm', 'pack', '--silent', '--pack-destination', packed);
  tarball = join(packed, readdirSync(packed)[0]);
  scores = scoresIn((await tilework([...gradeExamples, '--out', tempDir()])).stdout);
});

describe.each([
  ['globally, from the tarball', true, (): string => tarball],
  ['in a project, from a git URL', false, (): string => `git+${pathToFileURL(repository).href}`],
])('installed %s', (_, isGlobal, spec) => {
  const [prefix, cwd] = [tempDir({ 'package.json': '{}' }), tempDir()];
  const installed = join(prefix, isGlobal ? 'lib' : '', 'node_modules', 'tilework');
  const bin = join(prefix, isGlobal ? 'bin' : 'node_modules/.bin', 'tilework');
  let files: string[];

  beforeAll(async () => {
    await succeed(prefix, 'npm', 'install', ...(isGlobal ? ['--global', '--prefix', prefix] : []), spec());
    files = filesIn(installed);
    for (const path of files) chmodSync(join(installed, path), statSync(join(installed, path)).mode & 0o555);
  });

  it('holds nothing private, and no cache', () => {
    const own = files.filter((path) => !/^(node_modules|autograder\/dist\/packed)\//.test(path));
    expect(own).toEqual(tracked.filter((path) => !['package-lock.json', '.gitignore'].includes(path)));
  });

  it('grades a class as a checkout does, with reports, and writes nothing into itself', async () => {
    const json = await succeed(cwd, bin, ...gradeExamples, '--roster', join(examples, 'gradebook.csv'));
    expect(scoresIn(json)).toEqual(expect.arrayContaining([...scores, ['s01', 20]]));
    expect(filesIn(join(cwd, 'grades', 'class'))).toEqual(
      expect.arrayContaining(['report.html', 'gradebook.csv', 'feedback/s01.html']),
    );
    expect(filesIn(installed)).toEqual(files);
  });

  it('writes a Gradescope autograder', async () => {
    expect(await succeed(cwd, bin, 'gradescope', '--out', 'autograder.zip', '--stage', '1')).toContain(
      '1 stage',
    );
  });

  it.each(['start', 'check', 'handout', 'grade'])('sends a bare "%s" to init', async (command) => {
    const { status, stderr } = await run(cwd, bin, command);
    expect([status, stderr]).toEqual([2, expect.stringContaining('run tilework init DIR first')]);
  });

  it('makes a kit that is the repository, file for file, with a seed and a shorter workflow', async () => {
    await succeed(cwd, bin, 'init', 'my course');
    const kit = join(cwd, 'my course');
    expect(filesIn(kit)).toEqual([...tracked, 'course.json'].sort());
    const factsOf = (path: string): unknown => [readFileSync(path, 'latin1'), statSync(path).mode & 0o700];
    for (const path of tracked) {
      const source = path === '.github/workflows/ci.yml' ? 'autograder/src/author/course-workflow.yml' : path;
      expect(factsOf(join(kit, path)), path).toEqual(factsOf(join(repository, source)));
    }
    kits.push(kit);
  });
});

describe('a kit from init', () => {
  it('serves the games as its first command, after an install that was cut short', async () => {
    const [kit] = kits;
    mkdirSync(join(kit, 'node_modules'));
    cpSync(join(kitRoot(), 'node_modules/vite/package.json'), join(kit, 'node_modules/vite/package.json'));
    const server = spawn('npm', ['start', '--', '--no-open', '--port', '0'], {
      cwd: kit,
      env,
      detached: true,
    });
    try {
      const url = await new Promise<string>((found, fail) => {
        let said = '';
        server.stderr.on('data', (text) => (said += String(text)));
        server.stdout.on('data', (text) => {
          const address = /http:\/\/(127\.0\.0\.1|localhost):\d+\//.exec(String(text));
          if (address) found(address[0]);
        });
        server.on('close', () => fail(new Error(said)));
      });
      expect(await (await fetch(url)).text()).toContain('Tilework');
    } finally {
      if (server.exitCode === null) process.kill(-server.pid!);
    }
    expect(readFileSync(join(kit, 'package-lock.json'), 'utf8')).toBe(
      readFileSync(join(repository, 'package-lock.json'), 'utf8'),
    );
  });

  it("grades and runs a stage's tests through Turbo, outside git", async () => {
    const [kit] = kits;
    const json = await succeed(
      kit,
      'npm',
      'run',
      '--silent',
      'grade',
      '--',
      '--reference',
      '--stage',
      '1',
      '--json',
    );
    expect(scoresIn(json)).toEqual([['reference', 10]]);
    const turbo = ['turbo', 'run', 'test', '--filter=./stages/01-grid'];
    expect(await succeed(kit, 'npx', ...turbo)).toMatch(/Tests +\d+ passed/);
  });

  it.each(['.', 'stages/01-grid'])('answers to npx tilework in %s', async (folder) => {
    const kit = kits[1];
    if (!existsSync(join(kit, 'node_modules'))) sharePackages(kit);
    await succeed(join(kit, folder), 'npx', 'tilework', 'next', folder === '.' ? '1' : '2');
    expect(readdirSync(join(kit, 'engine', 'work'))).toContain(folder === '.' ? 'grid.ts' : 'flip.ts');
  });
});
