// Fuel does not count the work inside built-ins such as `includes`, so student code also has processor time.

/** For one stage of one student. */
const STAGE_MS = 10_000;
/** For each function, once its stage's time is up, or the clock has had to stop any of the student's code. */
const FUNCTION_MS = 1500;
/** For all of a student's stages. */
const STUDENT_MS = 48_000;
/** After this, a student whose code has been stopped gets no spare runs, so that time is left for the others. */
const SPARE_MS = 20_000;

/** Starts the account of a spare run: one that a run with the references for earlier stages can replace. */
export const SPARE = 'spare';

/** The processor time that a student's code has used, and how often the clock has stopped it. */
export type Spent = { ms: number; stops: number };

export function nothingSpent(): Spent {
  return { ms: 0, stops: 0 };
}

/** How long a function's checks may take, when `stageMs` of what is spent went on this stage. */
export function allowance({ ms, stops }: Spent, stageMs = 0, account = ''): number {
  if (ms >= STUDENT_MS || (account.startsWith(`${SPARE} `) && stops > 0 && ms >= SPARE_MS)) return 0;
  return stops > 0 || stageMs >= STAGE_MS ? FUNCTION_MS : STAGE_MS;
}
