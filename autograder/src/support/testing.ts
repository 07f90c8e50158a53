import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { kitRoot } from '@tilework/engine/kit/assembly/stages';
import { afterAll } from 'vitest';
import { writeAtomically } from './paths.ts';

const made: string[] = [];
afterAll(() => made.forEach((dir) => rmSync(dir, { recursive: true, force: true, maxRetries: 5 })));

/** A folder that holds these files, and is removed after the test file. */
export function tempDir(files: Record<string, string | Uint8Array> = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tilework-')));
  made.push(dir);
  for (const [path, content] of Object.entries(files)) writeAtomically(join(dir, path), content);
  return dir;
}

/** Gives a copy of the kit this kit's installed packages, without the wait for npm. Junctions work everywhere. */
export function sharePackages(copy: string): void {
  const [from, to] = [kitRoot(), copy].map((root) => join(root, 'node_modules'));
  mkdirSync(join(to, '@tilework'), { recursive: true });
  for (const name of readdirSync(from)) {
    if (name === '.package-lock.json') cpSync(join(from, name), join(to, name));
    else if (name === '.bin' || !/^(\.|@tilework$|tilework$)/.test(name)) {
      symlinkSync(join(from, name), join(to, name), 'junction');
    }
  }
  for (const name of readdirSync(join(from, '@tilework'))) {
    const workspace = relative(kitRoot(), realpathSync(join(from, '@tilework', name)));
    symlinkSync(join(copy, workspace), join(to, '@tilework', name), 'junction');
  }
}

/** A working copy of the kit with an empty `engine/work`, for a test that plays a student or changes a stage. */
export function tempKit(): string {
  const copy = tempDir();
  const skipped = ['node_modules', 'dist', '.git', '.turbo', '.tilework', 'grades', 'course.json'];
  const work = join(kitRoot(), 'engine', 'work');
  const filter = (path: string): boolean => !skipped.includes(basename(path)) && join(path, '..') !== work;
  cpSync(kitRoot(), copy, { recursive: true, filter });
  sharePackages(copy);
  return copy;
}

export type Ran = { status: number | null; stdout: string; stderr: string };
type RunOptions = { kit?: string; cwd?: string; env?: NodeJS.ProcessEnv; input?: string };

/** The environment of a user's terminal, without what npm and Turbo add to a test's. */
export function userEnv(): NodeJS.ProcessEnv {
  const added =
    /^(npm_(package|lifecycle|config_(local_prefix|workspace))|INIT_CWD|TURBO_|VITEST|FORCE_COLOR)/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name))),
    NO_COLOR: '1',
  };
}

/** Runs the `tilework` command of a kit, as a user would. */
export function tilework(
  args: string[],
  { kit = kitRoot(), cwd = kit, env, input }: RunOptions = {},
): Promise<Ran> {
  const bin = join(kit, 'autograder', 'bin', 'tilework.js');
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...userEnv(), ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  child.stdin.end(input);
  return new Promise((done) => child.on('close', (status) => done({ status, ...output })));
}
