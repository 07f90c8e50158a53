import type { Fault } from '@tilework/engine/assembly/fault';
import type { Place } from '@tilework/engine/assembly/program';
import type { Picture } from '../labs/driver.ts';

/** One call of a stage's function. */
export type Call = {
  readonly fn: string;
  /** The arguments, as JSON. */
  readonly args: string;
  /** Seeds the `random` argument, if there is one. */
  readonly seed: string;
  /** Grows with the arguments and the result. A larger call may run for longer. */
  readonly size: number;
  /** Its driver's, if it has one. */
  readonly fuelFactor?: number;
  /** Set if a plain test makes the call. Its `seed` is then `FROM_A_TEST`. */
  readonly test?: TestLink;
};

/** All that passes between a call and the test that makes it, apart from the arguments and the outcome. */
export type TestLink = {
  /** What the test's own `random` gives for the call's draw with this index. */
  readonly draw: (index: number, n: number) => number;
  /** Is told which parts of the arguments and the result are one object. */
  readonly identify: (identities: string) => void;
};

export const FROM_A_TEST = 'from a test';

/** A result as JSON, in which `{ "$odd": "undefined" }` and the like stand for what JSON cannot hold. */
export type Outcome = string | Fault;

export type Observation = {
  readonly outcome: Outcome;
  readonly log: readonly string[];
  /** Whether the result uses one array for several rows. */
  readonly sharesRows: boolean;
  /** For a lab, the screen after each step. */
  readonly pictures: readonly Picture[];
};

/** Calls into one assembly of a stage. Checks see student code through this and nothing else. */
export interface Runner {
  /** A measure of the work done so far that is the same on every computer. */
  readonly effort?: number;
  call(call: Call): Outcome;
  /**
   * Makes several calls, and only then reads their results. It gives nothing unless each gave one. A `hurried` try
   * may also give up on code that is merely slow.
   */
  callEach(calls: readonly Call[], pace: 'hurried' | 'patient'): string[] | undefined;
  /** Calls `count` times, with draws that depend on `round`, and counts how often each result came up. */
  sample(call: Call, count: number, round: number): Map<string, number> | Fault;
  /** Says that a function is known to hang, so that less time is spent on it. */
  expectHang?(fn: string): unknown;
  /** Calls freshly loaded code, and watches more closely. */
  observe(call: Call): Observation;
  /** The student's own line at which a fault happened. */
  locate(call: Call, fault: Fault): Place | undefined;
}

const RUNAWAYS = ['endless-loop', 'endless-recursion', 'out-of-memory', 'timeout'] as const;

/** Whether the code had to be stopped. Such calls are slow, so they are not repeated to learn more. */
export function isRunaway(outcome: Outcome): outcome is Fault & { kind: (typeof RUNAWAYS)[number] } {
  return typeof outcome !== 'string' && RUNAWAYS.some((kind) => kind === outcome.kind);
}
