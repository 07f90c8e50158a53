// One thread of the pool. It keeps the examiner of the stage that it is working on.
import { parentPort } from 'node:worker_threads';
import type { Program } from '@tilework/engine/assembly/program';
import type { StageVerdict } from '../../core/checks/verdict.ts';
import { Examiner } from '../../core/examiner.ts';
import type { PrivatePack } from '../../core/pack.ts';
import type { Spent } from '../../core/sandbox/allowance.ts';
import { openExaminer } from '../../course/open-examiner.ts';

/** `pack` comes with the first job of each stage. */
export type JobMessage = {
  readonly pack?: PrivatePack;
  readonly modules: Program['modules'];
  readonly spent: Spent;
};
export type JobReply = { readonly verdict: StageVerdict; readonly spent: Spent };

let examiner: Promise<Examiner>;

// An error here ends the thread, and reaches the pool as its `error` event.
parentPort?.on('message', ({ pack, modules, spent }: JobMessage) => {
  if (pack !== undefined) examiner = openExaminer(pack);
  void examiner
    .then((opened) => opened.examine({ modules, standIns: {} }, spent))
    .then((verdict) => parentPort?.postMessage({ verdict, spent } satisfies JobReply));
});
