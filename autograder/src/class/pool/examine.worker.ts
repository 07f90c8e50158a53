// One thread of the pool. It keeps the examiner of the stage that it is working on.
import { parentPort } from 'node:worker_threads';
import type { Program } from '@tilework/engine/assembly/program';
import { Examiner } from '../../core/examiner.ts';
import type { PrivatePack } from '../../core/pack.ts';
import { openExaminer } from '../../course/open-examiner.ts';

/** `pack` comes with the first job of each stage. */
export type JobMessage = { readonly pack?: PrivatePack; readonly modules: Program['modules'] };

let examiner: Promise<Examiner>;

// An error here ends the thread, and reaches the pool as its `error` event.
parentPort?.on('message', ({ pack, modules }: JobMessage) => {
  if (pack !== undefined) examiner = openExaminer(pack);
  void examiner
    .then((opened) => opened.examine({ modules, standIns: {} }))
    .then((verdict) => parentPort?.postMessage(verdict));
});
