import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Kit, loadKit } from '@tilework/engine/kit/stages';
import { median } from '../../core/averages.ts';
import { writeFiles } from '../../support/write.ts';
import { copyKit } from '../kit-copy.ts';
import { tunedVitest, turboOnceAStudent } from './alternatives.ts';
import { GradedClass } from './grading.ts';
import { inventClass, type Invented } from './invented-class.ts';
import { type Figure, startNode, TILEWORK, timed } from './measure.ts';
import { checkOut, shareOf, smallRuns, testRuns } from './release.ts';
import { type Compare, similarityCost, similarityGrowth } from './similarity.ts';
import { siteFigures } from './site.ts';
import { coldCheck, coldVitest, saveToVerdict, typicalStage } from './student.ts';

export type BenchOptions = {
  readonly students: number;
  readonly parts: readonly string[];
  readonly release: string;
};

const LARGE_FACTOR = 10;

async function* regrades(kit: Kit, graded: GradedClass, cold: number): AsyncGenerator<Figure> {
  const share = (name: string, value: number): Figure => ({
    name,
    value,
    unit: 's',
    note: `${Math.round((100 * value) / cold)}% of the cold run`,
  });
  yield share('Regrade, every file of one submission changed', await graded.regradeOneSubmission());
  const times: number[] = [];
  for (const stage of kit.stages) times.push(await graded.regradeStage(stage));
  const slowest = kit.stages[times.indexOf(Math.max(...times))];
  yield share("Regrade, one stage's checks changed: median stage", median(times));
  yield share(`Regrade, one stage's checks changed: slowest, ${slowest.id}`, Math.max(...times));
}

async function* alternatives(
  kit: Kit,
  dir: string,
  students: readonly Invented[],
  cold: number,
): AsyncGenerator<Figure> {
  // One student of each kind in proportion, and none who loops: Vitest could only wait for a timeout.
  const sample = students.slice(0, 10);
  const scaled = (name: string, each: number): Figure => {
    const note = `${each.toFixed(2)} s a student; ${((each * students.length) / cold).toFixed(1)} times the cold run`;
    return {
      name: `${name}, scaled from ${sample.length} students`,
      value: each * students.length,
      unit: 's',
      note,
    };
  };
  yield scaled('Turbo and Vitest once a student', await turboOnceAStudent(kit.root, sample));
  yield scaled('Vitest tuned', await tunedVitest(dir, sample));
}

async function* student(kit: Kit, { files }: Invented): AsyncGenerator<Figure> {
  const stage = typicalStage(kit);
  writeFiles(kit.work, Object.entries(files));
  yield {
    name: `check ${stage.number} --no-advice, cold`,
    value: await coldCheck(kit, stage, ['--no-advice']),
    unit: 's',
  };
  yield {
    name: `check ${stage.number}, cold, until the advice is out too`,
    value: await coldCheck(kit, stage, []),
    unit: 's',
  };
  yield { name: `Vitest on stage ${stage.number}, cold`, value: await coldVitest(kit, stage), unit: 's' };
  yield { name: 'Save to verdict in watch mode', value: await saveToVerdict(kit, stage), unit: 's' };
}

async function* coldRun(
  graded: GradedClass,
  size: number,
  earlier?: number,
): AsyncGenerator<Figure, { seconds: number; cpu: number }> {
  const { seconds, cpu, megabytes } = await graded.grade();
  graded.checkGrades();
  const ratio = earlier !== undefined && {
    note: `${(seconds / earlier).toFixed(1)} times the smaller class`,
  };
  yield { name: `${size} students, cold, with reports`, value: seconds, unit: 's', ...ratio };
  yield { name: `${size} students: peak memory of all processes`, value: megabytes, unit: 'MB' };
  const report = await graded.openReport();
  yield {
    name: `${size} students: the report opens`,
    value: report.seconds,
    unit: 's',
    note: `${report.megabytes.toFixed(1)} MB`,
  };
  return { seconds, cpu };
}

/** Measures in a temporary copy of the kit, so that your own work and stages are never touched. */
export async function* bench(
  { students: size, parts, release }: BenchOptions,
  compare: Compare,
): AsyncGenerator<Figure> {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tilework-bench-')));
  try {
    const kit = loadKit(await copyKit(join(dir, 'kit')));
    // The command builds itself on first use.
    await timed(startNode(kit.root, [TILEWORK, 'grade', '--help']), /Usage/);
    const earlier = parts.includes('release') ? await checkOut(release, join(dir, 'release')) : undefined;
    if (parts.includes('release')) yield* smallRuns(kit.root, earlier);
    const students = await inventClass(kit, size);
    const graded = new GradedClass(kit, join(dir, 'small'), students);
    const { seconds: cold, cpu } = yield* coldRun(graded, size);
    if (earlier !== undefined) {
      const { seconds } = await new GradedClass(
        { ...kit, root: earlier },
        join(dir, 'earlier'),
        students,
      ).grade();
      yield {
        name: `${size} students, cold, on the release`,
        value: seconds,
        unit: 's',
        note: shareOf(cold, seconds),
      };
    }
    if (parts.includes('similarity')) {
      yield* similarityCost(graded, cpu);
      yield* similarityGrowth(kit, [size, size * LARGE_FACTOR], compare);
    }
    if (parts.includes('tests')) yield* testRuns(dir, release);
    if (parts.includes('regrades')) yield* regrades(kit, graded, cold);
    if (parts.includes('alternatives')) yield* alternatives(kit, dir, students, cold);
    if (parts.includes('student')) yield* student(kit, students[0]);
    if (parts.includes('site')) yield* siteFigures(kit, join(dir, 'host'));
    if (parts.includes('large')) {
      const large = await inventClass(kit, size * LARGE_FACTOR);
      yield* coldRun(new GradedClass(kit, join(dir, 'large'), large), large.length, cold);
    }
  } finally {
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
