import type { Fault } from '@tilework/engine/assembly/fault';
import type { Call } from '../checks/runner.ts';
import { Machine } from './machine.ts';

/** Fuel does not count the work inside built-ins such as `includes`. So a call also has this much processor time. */
export const CLOCK_LIMIT_MS = 6000;

const BRIEF_RUN_MS = 1000;

/** What the sandbox needs from the computer that it runs on. */
export type Clock = {
  /** Runs `work`, and gives `undefined` if it had to be stopped after `ms`. */
  readonly withWatchdog: <T>(ms: number, work: () => T) => { value: T } | undefined;
  /** The processor time that has been used so far. */
  readonly processorMs: () => number;
};

/** Thrown through the grading when a call has left the machine unusable. */
class MachineLost extends Error {
  /** What the call is to give when it is reached again. */
  readonly reply: string | Fault;

  constructor(reply: string | Fault) {
    super('the machine was lost');
    this.reply = reply;
  }
}

/**
 * Carries on grading after code has made the machine unusable. When a call has to be stopped from outside, the sandbox
 * notes which, starts a new machine and does the work again; this time that call fails at once.
 */
export class Sandbox {
  machine: Machine;
  /** Whose code is in the machine now. */
  loadedBy: object | undefined;
  readonly #start: () => Promise<Machine>;
  readonly #clock: Clock;
  readonly #fatal = new Map<string, string | Fault>();
  #running: { name: () => string; since: number } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  static async open(harnessCode: string, calls: readonly Call[], clock: Clock): Promise<Sandbox> {
    const start = (): Promise<Machine> => Machine.start(harnessCode, calls);
    return new Sandbox(await start(), start, clock);
  }

  private constructor(machine: Machine, start: () => Promise<Machine>, clock: Clock) {
    this.machine = machine;
    this.#clock = clock;
    this.#start = start;
  }

  /** Does some grading. It may be done more than once, so it must start from the beginning each time. */
  guard<T>(work: () => T): Promise<T> {
    const result = this.#queue.then(() => this.#retrying(work));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Calls into student code once. `name` tells this call from every other in the same work. */
  enter<Reply>(name: () => string, cross: (machine: Machine) => Reply): Reply | string | Fault {
    const known = this.#fatal.size > 0 ? this.#fatal.get(name()) : undefined;
    if (known !== undefined) return known;
    this.#running = { name, since: performance.now() };
    let reply: Reply;
    try {
      reply = cross(this.machine);
    } catch (error) {
      const { name: errorName, message } = error as Error;
      if (/call stack/i.test(message)) throw new MachineLost({ kind: 'endless-recursion' });
      if (errorName === 'RuntimeError') throw new MachineLost({ kind: 'out-of-memory' });
      throw error;
    }
    this.#running = undefined;
    return reply;
  }

  /** Lets code run for a moment, and then evaluates an expression. Fuel will not stop code that `isSlow`. */
  runBriefly(
    name: () => string,
    isSlow: boolean,
    run: (machine: Machine) => void,
    expression: string,
  ): string | Fault {
    return this.enter(name, (machine) => {
      if (!isSlow) run(machine);
      else if (!this.#clock.withWatchdog(BRIEF_RUN_MS, () => run(machine)))
        throw new MachineLost(machine.evaluate(expression));
      return machine.evaluate(expression);
    });
  }

  async #retrying<T>(work: () => T): Promise<T> {
    this.#fatal.clear();
    for (let limitMs = CLOCK_LIMIT_MS * 1.5; ;) {
      const [cpuBefore, started] = [this.#clock.processorMs(), performance.now()];
      let reply: string | Fault | undefined;
      [this.#running, this.loadedBy] = [undefined, undefined];
      try {
        const done = this.#clock.withWatchdog(limitMs, work);
        if (done !== undefined) return done.value;
        // A busy or sleeping computer is not the student's fault, so only time on the processor counts.
        const share = Math.min(1, (this.#clock.processorMs() - cpuBefore) / (performance.now() - started));
        if (this.#runningFor() * share > CLOCK_LIMIT_MS) reply = { kind: 'timeout' };
      } catch (error) {
        if (!(error instanceof MachineLost)) throw error;
        reply = error.reply;
      }
      if (reply !== undefined) this.#remember(reply);
      else if ((limitMs *= 2) > 64 * CLOCK_LIMIT_MS) throw new Error('the checks themselves did not finish');
      this.machine = await this.#start();
    }
  }

  #runningFor(): number {
    return this.#running === undefined ? 0 : performance.now() - this.#running.since;
  }

  #remember(reply: string | Fault): void {
    if (this.#running !== undefined) this.#fatal.set(this.#running.name(), reply);
  }
}
