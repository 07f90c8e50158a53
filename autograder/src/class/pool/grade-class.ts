import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import type { Files } from '@tilework/engine/kit/files';
import type { Kit, Stage } from '@tilework/engine/kit/stages';
import { version as esbuildVersion } from 'esbuild';
import type { StageInfo } from '../../core/checks/verdict.ts';
import { buildPack, type Pack } from '../../course/packs.ts';
import { courseSeed } from '../../course/seed.ts';
import { hashOf } from '../../support/hash.ts';
import { exitCodeOf, hasWorkspaces, startTurbo } from '../../support/turbo.ts';
import { type Need, needsOf, writeJobs } from './jobs.ts';
import { RunFolder } from './run-folder.ts';
import { type JobResult, readLedger } from './verdict-cache.ts';

export type ClassOptions = {
  /** Holds verdicts by content, and the folders of runs under way. */
  readonly cacheDir: string;
  readonly workers?: number;
  readonly onProgress?: (done: number, total: number) => void;
};

export type ClassVerdicts = {
  readonly stages: StageInfo[];
  /** By student, in the order of the stages. */
  readonly verdicts: Map<string, JobResult[]>;
  /** How many stages of students were run, and how many were known from an earlier run. */
  readonly ran: number;
  readonly reused: number;
};

/** One stage across the class. A stage whose checks do not load has an error and no pack. */
type Column = {
  stage: Stage;
  pack?: Pack;
  error?: string;
  cachePath: string;
  known: Map<string, JobResult>;
  queued: Set<string>;
};

/** Changes whenever anything but a stage's own pack could change a verdict. */
function graderHash(): string {
  const sources = readFileSync(new URL('grader.hash', import.meta.url), 'utf8');
  const quickJs = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return hashOf(JSON.stringify([sources, esbuildVersion, hashOf(readFileSync(quickJs))]));
}

async function openColumn(
  kit: Kit,
  stage: Stage,
  keys: Set<string>,
  cacheDir: string,
  grader: string,
): Promise<Column> {
  try {
    const pack = await buildPack(kit, stage, { hidden: true });
    // Wording and points are looked up afresh for each run, so a change to them needs no new verdicts.
    const cachePath = resolve(
      cacheDir,
      stage.id,
      hashOf(grader + JSON.stringify({ ...pack, info: undefined })),
    );
    return { stage, pack, cachePath, known: readLedger(cachePath, keys), queued: new Set() };
  } catch (error) {
    const message = `${stage.id}: its checks do not load: ${(error as Error).message}`;
    return { stage, error: message, cachePath: '', known: new Map(), queued: new Set() };
  }
}

/** Runs each stage's `grade` task, and gives the last of what Turbo said, in case a task did not finish. */
async function runTasks(
  kit: Kit,
  stages: readonly Stage[],
  run: RunFolder,
  concurrency: number,
): Promise<string> {
  if (!hasWorkspaces(kit)) {
    const { runTask } = await import('./task.ts');
    for (const stage of stages) await runTask(run.dir, stage.id);
    return '';
  }
  const filters = stages.map((stage) => `--filter=./stages/${stage.id}`);
  const args = [
    'grade',
    ...filters,
    `--concurrency=${concurrency}`,
    '--continue=always',
    '--output-logs=errors-only',
  ];
  const turbo = startTurbo(kit, args, { TILEWORK_RUN: resolve(run.dir) }, ['ignore', 'pipe', 'pipe']);
  let said = '';
  for (const stream of [turbo.stdout, turbo.stderr])
    stream?.on('data', (text) => (said = (said + String(text)).slice(-1500)));
  await exitCodeOf(turbo);
  return said.trim();
}

/** Grades a class. Only what has no verdict yet is run, by student and by stage. */
export async function gradeClass(
  kit: Kit,
  stages: readonly Stage[],
  submissions: readonly { readonly id: string; readonly files: Files }[],
  { cacheDir, workers = availableParallelism(), onProgress }: ClassOptions,
): Promise<ClassVerdicts> {
  // A bad seed is the user's to mend, and no fault of a stage's checks.
  courseSeed(kit);
  const grader = graderHash();
  const needs = submissions.map(({ files }) => needsOf(kit, stages, files));
  const columns = await Promise.all(
    stages.map((stage, index) =>
      openColumn(kit, stage, new Set(needs.map((row) => row[index].key)), cacheDir, grader),
    ),
  );
  const reused = needs.flatMap((row) => row.filter(({ key }, index) => columns[index].known.has(key))).length;

  const isNew = ({ key }: Need, index: number): boolean => {
    const { pack, known, queued } = columns[index];
    return pack !== undefined && !known.has(key) && !queued.has(key) && Boolean(queued.add(key));
  };
  const pending = submissions.map(({ files }, row) => ({ files, needs: needs[row].filter(isNew) }));
  const busy = columns.filter(({ queued }) => queued.size > 0);
  if (busy.length > 0) {
    const total = busy.reduce((sum, { queued }) => sum + queued.size, 0);
    // Without Turbo the tasks take turns, and each has all of the workers.
    const tasks = hasWorkspaces(kit) ? busy.length : 1;
    const run = RunFolder.create(join(cacheDir, 'runs'));
    const report = (): void => onProgress?.(run.count('jobs'), total);
    const timer = setInterval(report, 200);
    try {
      report();
      await writeJobs(kit, pending, run);
      for (const { stage, pack, cachePath, queued } of busy) {
        run.writeOrder(stage.id, { pack: pack as Pack, cachePath, jobs: queued.size, workers, tasks });
      }
      const said = await runTasks(
        kit,
        busy.map(({ stage }) => stage),
        run,
        workers,
      );
      report();
      for (const column of busy) {
        const paths = [run.passingPath(column.stage.id), column.cachePath];
        column.known = new Map([
          ...column.known,
          ...paths.flatMap((path) => [...readLedger(path, column.queued)]),
        ]);
        column.error = `${column.stage.id}: its grade task did not finish. ${said}`;
      }
    } finally {
      clearInterval(timer);
      run.remove();
    }
  }

  const verdictsOf = (row: readonly Need[]): JobResult[] =>
    row.map(({ key }, index) => columns[index].known.get(key) ?? { error: columns[index].error ?? '' });
  return {
    stages: columns.map(
      ({ stage: { id, title, file, points }, pack }) =>
        pack?.info ?? { id, title, file, max: points, rules: {}, checks: [] },
    ),
    verdicts: new Map(submissions.map(({ id }, row) => [id, verdictsOf(needs[row])])),
    ran: submissions.length * stages.length - reused,
    reused,
  };
}
