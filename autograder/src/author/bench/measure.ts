import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median } from '../../core/averages.ts';
import { exitCodeOf, userEnv } from '../../support/processes.ts';

export type Timing = { readonly seconds: number; readonly output: string };

export const TILEWORK = join('autograder', 'bin', 'tilework.js');

export function startNode(
  cwd: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, args, { cwd, env: { ...userEnv(), TURBO_TELEMETRY_DISABLED: '1', ...env } });
}

/** The time until a process that has just started ends. Its output must show that it did its job. */
export async function timed(child: ChildProcessWithoutNullStreams, proof: RegExp): Promise<Timing> {
  const start = performance.now();
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += String(text)));
  await exitCodeOf(child);
  if (!proof.test(output))
    throw new Error(`${child.spawnargs.join(' ')} did not work:\n${output.slice(-2000)}`);
  return { seconds: (performance.now() - start) / 1000, output };
}

async function megabytesBelow(root: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (id: number): number =>
    processes.reduce(
      (sum, [pid, parent, rss]) => sum + (pid === id ? rss : parent === id ? below(pid) : 0),
      0,
    );
  return below(root) / 1024;
}

/** The most memory that a process and all of its children held at once, sampled twice a second. Needs `ps`. */
export async function peakMegabytes(child: ChildProcessWithoutNullStreams): Promise<number | null> {
  if (process.platform === 'win32' || child.pid === undefined) return null;
  let peak = 0;
  while (child.exitCode === null && child.signalCode === null) {
    peak = Math.max(peak, await megabytesBelow(child.pid));
    await new Promise((done) => setTimeout(done, 500));
  }
  return peak;
}

/** Makes Node print the CPU time of all its threads as it ends, which a busy machine changes far less than the clock's. */
const REPORTS_CPU = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error('CPU', JSON.stringify(process.cpuUsage())));`;
export const WITH_CPU_TIME = `--import=data:text/javascript,${encodeURIComponent(REPORTS_CPU)}`;

export function cpuSeconds({ user, system }: NodeJS.CpuUsage): number {
  return (user + system) / 1e6;
}

/** For a process that was started `WITH_CPU_TIME`. */
export function cpuSecondsIn({ output }: Timing): number {
  return cpuSeconds(JSON.parse(/^CPU (.*)/m.exec(output)![1]) as NodeJS.CpuUsage);
}

export async function medianOf(times: number, measure: (round: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return median(values);
}

export type Figure = {
  readonly name: string;
  readonly value: number | null;
  readonly unit: 's' | 'KB' | 'MB';
  readonly note?: string;
};
