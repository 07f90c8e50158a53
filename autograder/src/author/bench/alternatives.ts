// What an instructor would do without the grader: copy each submission into a kit, and run its Vitest tests.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { writeFiles } from '../../support/write.ts';
import { copyKit } from '../kit-copy.ts';
import type { Invented } from './invented-class.ts';
import { startNode, timed } from './measure.ts';

export const VITEST = join('node_modules', 'vitest', 'vitest.mjs');
const TURBO = join('node_modules', 'turbo', 'bin', 'turbo');
const ALL_CHECKS = { TILEWORK_ASSEMBLY: 'yours', TILEWORK_CHECKS: 'all' };
const RAN_TESTS = /Tests +\d+ (passed|failed)/;

/** Seconds a student, with Turbo running each stage's Vitest on all cores. */
export async function turboOnceAStudent(root: string, sample: readonly Invented[]): Promise<number> {
  const args = [
    'run',
    'test',
    '--filter=./stages/*',
    '--force',
    '--continue=always',
    `--concurrency=${availableParallelism()}`,
  ];
  let seconds = 0;
  for (const { files } of sample) {
    writeFiles(join(root, 'engine', 'work'), Object.entries(files));
    seconds += (await timed(startNode(root, [TURBO, ...args], ALL_CHECKS), RAN_TESTS)).seconds;
  }
  return seconds / sample.length;
}

/** Seconds a student, with one kit and one Vitest a core, each running all stages on one thread with no isolation. */
export async function tunedVitest(dir: string, sample: readonly Invented[]): Promise<number> {
  const args = [
    'run',
    '--config',
    'stages/vitest.config.ts',
    '--dir',
    'stages',
    '--pool=threads',
    '--no-isolate',
    '--maxWorkers=1',
  ];
  const cores = Array.from({ length: availableParallelism() }, (_, core) => join(dir, `core-${core}`));
  const roots = await Promise.all(cores.map(copyKit));
  const queue = [...sample];
  let seconds = 0;
  const work = async (root: string): Promise<void> => {
    for (let student = queue.shift(); student !== undefined; student = queue.shift()) {
      writeFiles(join(root, 'engine', 'work'), Object.entries(student.files));
      const timing = await timed(startNode(root, [VITEST, ...args], ALL_CHECKS), RAN_TESTS);
      seconds += timing.seconds;
    }
  };
  await Promise.all(roots.map(work));
  return seconds / roots.length / sample.length;
}
