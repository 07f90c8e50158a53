import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { StageVerdict } from '../../core/checks/verdict.ts';
import type { PrivatePack } from '../../core/pack.ts';
import type { JobMessage } from './examine.worker.ts';
import type { Job } from './jobs.ts';
import type { JobResult } from './verdict-cache.ts';

/** The jobs of one stage that still need a verdict. */
export type Queue = {
  readonly pack: PrivatePack;
  readonly jobs: Job[];
  readonly onResult: (job: Job, result: JobResult) => void;
};

/** Opening a stage in a second thread costs about as much as this many jobs. */
const JOBS_WORTH_A_THREAD = 4;

/** A worker thread that examines one job at a time. After a crash, the next job gets a new one. */
class Thread {
  #worker: Worker | undefined;
  #pack: PrivatePack | undefined;

  async examine(pack: PrivatePack, job: Job): Promise<JobResult> {
    try {
      this.#worker ??= new Worker(new URL('./examine.worker.js', import.meta.url), {
        // As deep a stack as the main thread's, so that deep recursion ends as it does in `check`.
        resourceLimits: { stackSizeMb: 1.2 },
      });
      const message: JobMessage = { modules: await job.compile(), ...(pack !== this.#pack && { pack }) };
      this.#pack = pack;
      this.#worker.postMessage(message);
      return (await once(this.#worker, 'message'))[0] as StageVerdict;
    } catch (error) {
      await this.close();
      return { error: `${pack.info.id}: ${(error as Error).message}` };
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    [this.#worker, this.#pack] = [undefined, undefined];
  }
}

/**
 * Runs every job on up to `size` threads. A thread stays with one stage until that has no jobs left, and then
 * takes a stage that no thread has begun, or else helps with the longest queue.
 */
export async function runQueues(queues: readonly Queue[], size: number): Promise<void> {
  const notBegun = queues.filter(({ jobs }) => jobs.length > 0);
  const nextQueue = (): Queue | undefined =>
    // Later stages call earlier ones and so take longer. Starting with them leaves short work for the end.
    notBegun.pop() ??
    queues
      .toSorted((a, b) => b.jobs.length - a.jobs.length)
      .find(({ jobs }) => jobs.length >= JOBS_WORTH_A_THREAD);

  async function work(): Promise<void> {
    const thread = new Thread();
    try {
      for (let queue = nextQueue(); queue !== undefined; queue = nextQueue()) {
        for (let job = queue.jobs.shift(); job !== undefined; job = queue.jobs.shift()) {
          const examined = thread.examine(queue.pack, job);
          // The next job compiles meanwhile. If that fails, the job's own turn reports it.
          queue.jobs
            .at(0)
            ?.compile()
            .catch(() => undefined);
          queue.onResult(job, await examined);
        }
      }
    } finally {
      await thread.close();
    }
  }

  await Promise.all(Array.from({ length: size }, work));
}
