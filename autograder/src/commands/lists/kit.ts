import type { CommandList } from './run.ts';
import { STUDENT_COMMANDS } from './students.ts';

/** The commands of a full kit. */
export const KIT_COMMANDS: CommandList = {
  ...STUDENT_COMMANDS,
  bench: () => import('../bench.ts'),
  build: () => import('../build.ts'),
  grade: () => import('../grade.ts'),
  'grade-task': () => import('../grade-task.ts'),
  gradescope: () => import('../gradescope.ts'),
  handout: () => import('../handout.ts'),
  init: () => import('../init.ts'),
  mutate: () => import('../mutate.ts'),
  'new-stage': () => import('../new-stage.ts'),
  site: () => import('../site.ts'),
  test: () => import('../test.ts'),
  verify: () => import('../verify.ts'),
};
