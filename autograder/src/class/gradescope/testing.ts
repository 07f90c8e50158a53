import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect } from 'vitest';
import { openPromise } from 'yauzl';
import { tilework } from '../../../tests/kits.ts';
import { writeAtomically } from '../../support/write.ts';
import type { GradescopeResults } from './results.ts';

/** Makes an autograder, and lays it out in a temporary root as Gradescope does, with the modes that the zip gives. */
export async function deploy(kit: string, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const root = tempDir();
  const { status, stderr } = await tilework(['gradescope', '--out', 'autograder.zip', ...args], {
    kit,
    cwd: root,
    env,
  });
  expect([status, stderr]).toEqual([0, '']);
  const zip = await openPromise(join(root, 'autograder.zip'));
  for await (const entry of zip.eachEntry()) {
    const path = join(root, 'source', entry.fileName);
    const chunks = (await (await zip.openReadStreamPromise(entry)).toArray()) as Buffer[];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Buffer.concat(chunks), { mode: (entry.externalFileAttributes >>> 16) & 0o777 });
  }
  copyFileSync(join(root, 'source', 'run_autograder'), join(root, 'run_autograder'));
  mkdirSync(join(root, 'bin'));
  symlinkSync(process.execPath, join(root, 'bin', 'node'));
  return root;
}

/** Runs a script of the autograder with nothing in its environment but a Node on PATH, and gives what it printed. */
export function runScript(
  root: string,
  script: string,
  env: NodeJS.ProcessEnv = {},
): Promise<{ failed: boolean; printed: string }> {
  const bare = { PATH: join(root, 'bin'), TILEWORK_NODE_DIR: join(root, 'pinned'), ...env };
  return new Promise((done) =>
    execFile(join(root, script), { cwd: root, env: bare }, (error, stdout, stderr) =>
      done({ failed: error !== null, printed: stdout + stderr }),
    ),
  );
}

export function resultsIn(root: string): GradescopeResults {
  return JSON.parse(readFileSync(join(root, 'results', 'results.json'), 'utf8')) as GradescopeResults;
}

/** Hands these files in. The grader must print nothing, unless it fails. */
export async function upload(
  root: string,
  files: Record<string, string | Uint8Array>,
): Promise<GradescopeResults> {
  rmSync(join(root, 'submission'), { recursive: true, force: true });
  mkdirSync(join(root, 'submission'));
  for (const [path, content] of Object.entries(files))
    writeAtomically(join(root, 'submission', path), content);
  expect(await runScript(root, 'run_autograder')).toEqual({ failed: false, printed: '' });
  return resultsIn(root);
}
