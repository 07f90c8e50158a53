import type { Kit } from '@tilework/engine/kit/stages';
import type { GradedClass } from './grading.ts';
import { inventClass, type Invented } from './invented-class.ts';
import { cpuSeconds, type Figure } from './measure.ts';

/** Compares a class with itself, without grading it. */
export type Compare = (kit: Kit, students: readonly Invented[]) => unknown;

/** What `--similarity` adds to a run, with its part of the report. Both runs reuse every verdict. */
export async function* similarityCost(graded: GradedClass, coldCpu: number): AsyncGenerator<Figure> {
  const without = await graded.grade();
  const value = (await graded.grade('--similarity')).cpu - without.cpu;
  const note = `${Math.round((100 * value) / coldCpu)}% of the cold run's ${coldCpu.toFixed(0)} s`;
  yield { name: 'CPU time that --similarity adds', value, unit: 's', note };
}

export async function* similarityGrowth(
  kit: Kit,
  sizes: readonly number[],
  compare: Compare,
): AsyncGenerator<Figure> {
  for (const size of sizes) {
    const students = await inventClass(kit, size);
    const start = process.cpuUsage();
    compare(kit, students);
    const value = cpuSeconds(process.cpuUsage(start));
    yield {
      name: `CPU time to compare ${size} students`,
      value,
      unit: 's',
      note: `${((1000 * value) / size).toFixed(1)} ms a student`,
    };
  }
}
