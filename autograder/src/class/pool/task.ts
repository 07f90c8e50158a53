import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import gradeShare, { type Share } from './examine.worker.ts';
import { type Order, RunFolder } from './run-folder.ts';

/** Another thread costs about as much as this many jobs. */
const JOBS_A_THREAD = 40;

/** The workers are shared among the unfinished tasks, so the last task of a run gets them all. */
export function threadsFor(
  order: Omit<Order, 'pack' | 'cachePath'>,
  tasksDone: number,
  jobsTaken: number,
): number {
  const share = order.workers / Math.max(1, order.tasks - tasksDone);
  return Math.max(1, Math.ceil(Math.min(share, (order.jobs - jobsTaken) / JOBS_A_THREAD)));
}

async function startPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: new URL('./jobs.worker.js', import.meta.url).href,
    maxThreads: 4 * availableParallelism(),
    minThreads: 0,
    // As deep a stack as the main thread's, so that deep recursion ends in the same way.
    resourceLimits: { stackSizeMb: 1.2 },
  });
}

/** One stage's `grade` task: all of that stage's jobs in a run. It adds threads as workers come free. */
export async function runTask(runDir: string, stageId: string): Promise<void> {
  const run = new RunFolder(runDir);
  const order = run.readOrder(stageId);
  const share: Share = { runDir, stageId, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const helpers: Promise<unknown>[] = [];
  let pool: Tinypool | undefined;
  const addThreads = async (): Promise<void> => {
    while (1 + helpers.length < threadsFor(order, run.count('tasks'), Atomics.load(share.taken, 0))) {
      pool ??= await startPool();
      helpers.push(pool.run(share));
      // A helper's failure is reported below, once this thread has done all that it can.
      helpers.at(-1)?.catch(() => undefined);
    }
    // The pool hands out work from this thread's event loop.
    await setImmediate();
  };
  try {
    await gradeShare(share, addThreads);
    await Promise.all(helpers);
  } finally {
    run.countOne('tasks');
    await pool?.destroy();
  }
}
