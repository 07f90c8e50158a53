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
import type { Program } from '@tilework/engine/kit/assembly/program';
import type { Pack } from './pack.ts';

/** One stage of one student's code. Students with the same code share a job. */
export type Job = { readonly key: string; readonly modules: Program['modules'] };

/** What one stage's `grade` task is to do. */
export type Order = { readonly pack: Pack; readonly cachePath: string; readonly threads: number };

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

  /** Every `parts`th job, starting with number `part`. */
  async *jobs(stageId: string, part: number, parts: number): AsyncGenerator<Job> {
    let index = 0;
    for await (const line of createInterface({
      input: createReadStream(join(this.dir, `${stageId}.jobs`)),
    })) {
      if (index++ % parts === part) yield JSON.parse(line) as Job;
    }
  }

  /** The ledger of verdicts that are not to be cached. */
  passingPath(stageId: string): string {
    return join(this.dir, `${stageId}.verdicts`);
  }

  /** The progress file grows by one byte a job. */
  countJob(): void {
    appendFileSync(join(this.dir, 'progress'), '.');
  }

  jobsDone(): number {
    return statSync(join(this.dir, 'progress'), { throwIfNoEntry: false })?.size ?? 0;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
