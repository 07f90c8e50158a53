import {
  appendFileSync,
  createReadStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Program } from '@tilework/engine/assembly/program';
import type { Pack } from '../../course/packs.ts';

/** One stage of one student's code. Students with the same code share a job. */
export type Job = { readonly key: string; readonly modules: Program['modules'] };

/** What one stage's `grade` task is to do. */
export type Order = {
  readonly pack: Pack;
  readonly cachePath: string;
  readonly jobs: number;
  /** The workers of the whole run, and how many tasks share them. */
  readonly workers: number;
  readonly tasks: number;
};

type Counter = 'jobs' | 'tasks';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The folder through which one run talks to its `grade` tasks. Each run has its own, so two never mix. */
export class RunFolder {
  readonly dir: string;

  /** Also clears away the folders that killed runs left behind. */
  static create(parent: string): RunFolder {
    mkdirSync(parent, { recursive: true });
    for (const name of readdirSync(parent)) {
      const modified = statSync(join(parent, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - modified > DAY_MS) rmSync(join(parent, name), { recursive: true, force: true });
    }
    return new RunFolder(mkdtempSync(join(parent, 'run-')));
  }

  constructor(dir: string) {
    this.dir = dir;
  }

  writeOrder(stageId: string, order: Order): void {
    writeFileSync(join(this.dir, `${stageId}.order.json`), JSON.stringify(order));
  }

  readOrder(stageId: string): Order {
    return JSON.parse(readFileSync(join(this.dir, `${stageId}.order.json`), 'utf8')) as Order;
  }

  addJobs(stageId: string, jobs: readonly Job[]): void {
    appendFileSync(join(this.dir, `${stageId}.jobs`), jobs.map((job) => `${JSON.stringify(job)}\n`).join(''));
  }

  /** The jobs whose numbers `take` gives, which must rise. */
  async *jobs(stageId: string, take: () => number): AsyncGenerator<Job> {
    let [index, wanted] = [0, take()];
    for await (const line of createInterface({
      input: createReadStream(join(this.dir, `${stageId}.jobs`)),
    })) {
      if (index++ < wanted) continue;
      yield JSON.parse(line) as Job;
      wanted = take();
    }
  }

  /** The ledger of verdicts that are not to be cached. */
  passingPath(stageId: string): string {
    return join(this.dir, `${stageId}.verdicts`);
  }

  /** Counts one more as done. A counter is a file that grows by a byte, so any process can add to it. */
  countOne(counter: Counter): void {
    appendFileSync(join(this.dir, `${counter}.count`), '.');
  }

  count(counter: Counter): number {
    return statSync(join(this.dir, `${counter}.count`), { throwIfNoEntry: false })?.size ?? 0;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
