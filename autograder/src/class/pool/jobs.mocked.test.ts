import { expect, test, vi } from 'vitest';
import { smallCourse } from '../../../tests/kits.ts';
import { jobsOf } from './jobs.ts';

const deaths = vi.hoisted(() => ({ '// always': Infinity, '// once': 1 }));
vi.mock('esbuild', async (original) => {
  const real = await original();
  const transform = (source, options) =>
    deaths[source]-- > 0
      ? Promise.reject(new Error('The service was stopped'))
      : real.transform(source, options);
  return { ...real, transform };
});

test('a file that ends the compiler fails its own job, and no other', async () => {
  const { stages } = smallCourse();
  const jobs = ['// before', '// always', '// once', '// after'].map(
    (source) => jobsOf({ 'grid.ts': source }, ['grid'], stages)[0],
  );
  const settled = await Promise.allSettled(jobs.map((job) => job.compile()));
  expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  expect(settled[1].reason.message).toContain('grid.ts stopped the compiler');
});
