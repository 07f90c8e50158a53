import type { CommandList } from './run.ts';

/** The commands that a handout has too. */
export const STUDENT_COMMANDS: CommandList = {
  borrow: () => import('../borrow.ts'),
  check: () => import('../check.ts'),
  compare: () => import('../compare.ts'),
  hint: () => import('../hint.ts'),
  next: () => import('../next.ts'),
  reset: () => import('../reset.ts'),
  run: () => import('../run.ts'),
  share: () => import('../share.ts'),
  start: () => import('../start.ts'),
  status: () => import('../status.ts'),
  submit: () => import('../submit.ts'),
  undo: () => import('../undo.ts'),
  update: () => import('../update.ts'),
};
