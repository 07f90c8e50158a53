import { withWatchdog } from '../../support/watchdog.ts';
import type { Call, Fault } from '../checks/runner.ts';
import { Machine } from './machine.ts';

/** Fuel does not count the work inside built-ins such as `includes`. So a call also has this much processor time. */
export const CLOCK_LIMIT_MS = 6000;

const BRIEF_RUN_MS = 1000;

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
 * Keeps a machine alive under code that wrecks it. When a call has to be stopped from outside, the sandbox
 * notes which, starts a new machine and does the work again; this time that call fails at once.
 */
export class Sandbox {
  machine: Machine;
  /** Whose code is in the machine now. */
  loadedBy: object | undefined;
  readonly #start: () => Promise<Machine>;
  readonly #fatal = new Map<string, string | Fault>();
  #running: { name: () => string; since: number } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  static async open(harnessCode: string, calls: readonly Call[]): Promise<Sandbox> {
    const start = (): Promise<Machine> => Machine.start(harnessCode, calls);
    return new Sandbox(await start(), start);
  }

  private constructor(machine: Machine, start: () => Promise<Machine>) {
    this.machine = machine;
    this.#start = start;
  }

  /** Does some grading. It may be done more than once, so it must start from the beginning each time. */
  guard<T>(work: () => T): Promise<T> {
    const result = this.#queue.then(() => this.#persist(work));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Makes one crossing into student code. `name` tells it from every other crossing of the same work. */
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
  glimpse(
    name: () => string,
    isSlow: boolean,
    run: (machine: Machine) => void,
    expression: string,
  ): string | Fault {
    return this.enter(name, (machine) => {
      if (!isSlow) run(machine);
      else if (!withWatchdog(BRIEF_RUN_MS, () => run(machine)))
        throw new MachineLost(machine.evaluate(expression));
      return machine.evaluate(expression);
    });
  }

  async #persist<T>(work: () => T): Promise<T> {
    this.#fatal.clear();
    for (let patience = CLOCK_LIMIT_MS * 1.5; ;) {
      const [cpuBefore, started] = [process.cpuUsage(), performance.now()];
      let reply: string | Fault | undefined;
      [this.#running, this.loadedBy] = [undefined, undefined];
      try {
        const done = withWatchdog(patience, work);
        if (done !== undefined) return done.value;
        // A busy or sleeping computer is not the student's fault, so only time on the processor counts.
        const { user, system } = process.cpuUsage(cpuBefore);
        const share = Math.min(1, (user + system) / 1000 / (performance.now() - started));
        if (this.#runningFor() * share > CLOCK_LIMIT_MS) reply = { kind: 'timeout' };
      } catch (error) {
        if (!(error instanceof MachineLost)) throw error;
        reply = error.reply;
      }
      if (reply !== undefined) this.#remember(reply);
      else if ((patience *= 2) > 64 * CLOCK_LIMIT_MS) throw new Error('the checks themselves did not finish');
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
