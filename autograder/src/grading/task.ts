import { availableParallelism } from 'node:os';
import gradeShare, { type Share } from './jobs.worker.ts';
import { RunFolder } from './run-folder.ts';

/** One stage's `grade` task: all of that stage's jobs in a run, on as many threads as its order says. */
export async function runTask(runDir: string, stageId: string): Promise<void> {
  const { threads } = new RunFolder(runDir).readOrder(stageId);
  if (threads === 1) return gradeShare({ runDir, stageId, part: 0 });

  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL('./jobs.worker.js', import.meta.url).href,
    maxThreads: Math.min(threads, 4 * availableParallelism()),
    minThreads: 0,
    // As deep a stack as the main thread's, so that deep recursion ends in the same way.
    resourceLimits: { stackSizeMb: 1.2 },
  });
  try {
    await Promise.all(
      Array.from({ length: threads }, (_, part) => pool.run({ runDir, stageId, part } satisfies Share)),
    );
  } finally {
    await pool.destroy();
  }
}
