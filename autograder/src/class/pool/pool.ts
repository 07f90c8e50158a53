import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { PrivatePack } from '../../core/pack.ts';
import { allowance } from '../../core/sandbox/allowance.ts';
import type { JobMessage, JobReply } from './examine.worker.ts';
import type { Job } from './jobs.ts';
import type { JobResult } from './verdict-cache.ts';
import { takeWorker } from './workers.ts';

/** The jobs of one stage that still need a verdict. */
export type Queue = {
  readonly pack: PrivatePack;
  readonly explains: boolean;
  /** Students with the same code have equal jobs, of which one is run. */
  readonly jobs: (readonly Job[])[];
  /** A verdict is lasting unless the clock had a part in it. */
  readonly onResult: (job: Job, result: JobResult, isLasting: boolean) => void;
};

/** A worker thread that examines one job at a time. After a crash, the next job gets a new one. */
class Thread {
  #worker: Worker | undefined;
  #pack: PrivatePack | undefined;

  async examine({ pack, explains, onResult }: Queue, equal: readonly Job[]): Promise<void> {
    // Nobody loses time to a slower student with the same code.
    const before = {
      ...equal.map(({ spent }) => spent).reduce((a, b) => (allowance(b) > allowance(a) ? b : a)),
    };
    const started = equal.map(({ spent }) => spent.ms);
    let reply: JobReply;
    try {
      this.#worker ??= takeWorker();
      const message: JobMessage = {
        modules: await equal[0].compile(),
        spent: before,
        ...(explains && { files: equal[0].files }),
        ...(pack !== this.#pack && { pack }),
      };
      this.#pack = pack;
      this.#worker.postMessage(message);
      [reply] = (await once(this.#worker, 'message')) as [JobReply];
    } catch (error) {
      await this.close();
      return onResult(equal[0], { error: `${pack.info.id}: ${(error as Error).message}` }, false);
    }
    for (const [index, { spent }] of equal.entries()) {
      // Stages that ran at the same time held the class up only once.
      spent.ms = Math.max(spent.ms, started[index] + reply.spent.ms - before.ms);
      spent.stops += reply.spent.stops - before.stops;
    }
    onResult(equal[0], reply.verdict, reply.spent.stops === before.stops);
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    [this.#worker, this.#pack] = [undefined, undefined];
  }
}

/**
 * Runs every job on up to `size` threads, and no more than there are cores. A thread stays with one stage until
 * that has no jobs left, and then takes a stage that no thread has begun, or else helps with the longest queue.
 */
export async function runQueues(queues: readonly Queue[], size: number): Promise<void> {
  const notBegun = queues.filter(({ jobs }) => jobs.length > 0);
  const nextQueue = (): Queue | undefined =>
    // Later stages call earlier ones and so take longer. Starting with them leaves short work for the end.
    notBegun.pop() ??
    queues.toSorted((a, b) => b.jobs.length - a.jobs.length).find(({ jobs }) => jobs.length > 0);

  async function work(): Promise<void> {
    const thread = new Thread();
    try {
      for (let queue = nextQueue(); queue !== undefined; queue = nextQueue()) {
        for (let job = queue.jobs.shift(); job !== undefined; job = queue.jobs.shift()) {
          const examined = thread.examine(queue, job);
          // The next job compiles meanwhile. If that fails, the job's own turn reports it.
          queue.jobs
            .at(0)?.[0]
            .compile()
            .catch(() => undefined);
          await examined;
        }
      }
    } finally {
      await thread.close();
    }
  }

  await Promise.all(Array.from({ length: Math.min(size, availableParallelism()) }, work));
}
