import { Examiner } from '../../core/examiner.ts';
import { RunFolder } from './run-folder.ts';
import { isLasting, type JobResult, record } from './verdict-cache.ts';

export type Share = {
  readonly runDir: string;
  readonly stageId: string;
  /** How many jobs the task's threads have taken, in memory that they share. */
  readonly taken: Int32Array;
};

/** Grades one job after another until a stage has none left. A fault of the grader costs only the job that met it. */
export default async function gradeShare(
  { runDir, stageId, taken }: Share,
  beforeJob?: () => Promise<void>,
): Promise<void> {
  const run = new RunFolder(runDir);
  const { pack, cachePath } = run.readOrder(stageId);
  let examiner: Promise<Examiner> | undefined;
  for await (const { key, modules } of run.jobs(stageId, () => Atomics.add(taken, 0, 1))) {
    await beforeJob?.();
    let graded: JobResult;
    try {
      examiner ??= Examiner.open(pack);
      graded = await (await examiner).examine({ modules, standIns: {} });
    } catch (error) {
      graded = { error: `${stageId}: ${(error as Error).message}` };
    }
    record(isLasting(graded) ? cachePath : run.passingPath(stageId), key, graded);
    run.countOne('jobs');
  }
}
