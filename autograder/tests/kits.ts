import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kitRoot } from '@tilework/engine/kit/stages';
import { afterAll } from 'vitest';
import { copyKit, userEnv } from '../src/author/kit-copy.ts';
import { writeAtomically } from '../src/support/paths.ts';

export { sharePackages, userEnv } from '../src/author/kit-copy.ts';

const made: string[] = [];
afterAll(() => made.forEach((dir) => rmSync(dir, { recursive: true, force: true, maxRetries: 5 })));

/** A folder that holds these files, and is removed after the test file. */
export function tempDir(files: Record<string, string | Uint8Array> = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tilework-')));
  made.push(dir);
  for (const [path, content] of Object.entries(files)) writeAtomically(join(dir, path), content);
  return dir;
}

/** A copy of the kit that is removed after the test file. */
export function tempKit(): string {
  return copyKit(tempDir());
}

export type Ran = { status: number | null; stdout: string; stderr: string };
type RunOptions = { kit?: string; cwd?: string; env?: NodeJS.ProcessEnv; input?: string };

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
