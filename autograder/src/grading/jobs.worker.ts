import { Examiner } from './examiner.ts';
import { type Graded, isLasting, record } from './ledger.ts';
import { RunFolder } from './run-folder.ts';

export type Share = { readonly runDir: string; readonly stageId: string; readonly part: number };

/** Grades one thread's share of a stage's jobs. A fault of the grader costs only the job that met it. */
export default async function gradeShare({ runDir, stageId, part }: Share): Promise<void> {
  const run = new RunFolder(runDir);
  const { pack, cachePath, threads } = run.readOrder(stageId);
  let examiner: Promise<Examiner> | undefined;
  for await (const { key, modules } of run.jobs(stageId, part, threads)) {
    let graded: Graded;
    try {
      examiner ??= Examiner.open(pack);
      graded = await (await examiner).examine({ modules, standIns: {} });
    } catch (error) {
      graded = { error: `${stageId}: ${(error as Error).message}` };
    }
    record(isLasting(graded) ? cachePath : run.passingPath(stageId), key, graded);
    run.countJob();
  }
}
