import type { Fault } from '@tilework/engine/assembly/fault';
import { wrap } from '@tilework/engine/assembly/link';
import type { Module, Place, Program } from '@tilework/engine/assembly/program';
import { placeInStack } from '@tilework/engine/assembly/trace';
import { type Call, isRunaway, type Observation, type Outcome, type Runner } from '../checks/runner.ts';
import { EachAlone, partsOf } from './each-alone.ts';
import { countLoops, COUNTS, stuckLoop } from './loops.ts';
import type { Machine } from './machine.ts';
import type { CallOptions } from './realm/harness.ts';
import type { Recording, TracePlan } from '../tracing/tracer.ts';
import { readFault, readObservation, readRecording, readResults, splitProgram } from './replies.ts';
import { Sampler } from './sampler.ts';
import type { Sandbox, Crossing } from './sandbox.ts';

/** The fuel for loading a file, and for the smallest call. Each character of a call's size adds one. */
const BASE_FUEL = 150;
/** A right answer needs under a tenth of its fuel. Code that has hung once gets only that, to save time. */
const FUEL_AFTER_HANG = 0.1;

/** For several calls in a hurry. It is less than any call gets alone, so nothing passes here that would run out there. */
const FUEL_TOGETHER = 40;

/** For all of one function's calls that end. The most wasteful right answers use about a quarter of it. */
const FUEL_A_FUNCTION = 4000;
const TOO_SLOW: Fault = {
  kind: 'endless-loop',
  message: 'Its calls do end, but together they take far more steps than any right answer needs',
};

const SIZE_AN_EFFORT = 1500;
const SAMPLES_AN_EFFORT = 40;

function fuelFor(call: Call, count = 1): number {
  return (BASE_FUEL + call.size) * (1 + (count - 1) / 25);
}

/** Names the allowance that a function's time counts against. */
export type AccountOf = (fn: string) => string;

/** Runs one assembly of a stage in the sandbox, limited by fuel so that no grade depends on the computer. */
export class SandboxRunner implements Runner {
  /** The largest share of its fuel that a call has used. Set it to 0 to measure that, one call at a time. */
  peakFuel: number | undefined;
  /** A measure of the work done so far that is the same on every computer: the calls, their size and their fuel. */
  effort = 0;
  /** The share of the usual fuel that a call gets. */
  fuelShare = 1;
  readonly #sandbox: Sandbox;
  readonly program: Program;
  readonly #name: string;
  readonly #accountOf: AccountOf | undefined;
  readonly #sampler = new Sampler((call, request) => this.#invoke(call, request));
  readonly #eachAlone = new EachAlone((call) => this.observe(call));
  #loadFault: Fault | undefined;
  readonly #hung = new Set<string>();
  readonly #fuelUsed = new Map<string, number>();
  readonly #stuckLoops = new Map<string, Place | undefined>();

  constructor(sandbox: Sandbox, program: Program, name: string, accountOf?: AccountOf) {
    this.#accountOf = accountOf;
    this.#sandbox = sandbox;
    this.program = program;
    this.#name = name;
  }

  /** A runner of the same code that has seen no call yet, and has time of its own. */
  restarted(): SandboxRunner {
    const accountOf = this.#accountOf && ((fn: string) => `again ${this.#accountOf!(fn)}`);
    return new SandboxRunner(this.#sandbox, this.program, this.#name, accountOf);
  }

  /** Saves time on a function that is already known to hang. */
  expectHang(fn: string): this {
    this.#hung.add(fn);
    return this;
  }

  call(call: Call): Outcome {
    const joined = this.#eachAlone.observe(call);
    if (joined) return joined.outcome;
    const results = this.#invoke(call, []);
    return Array.isArray(results) ? results[0] : results;
  }

  callEach(calls: readonly Call[], pace: 'hurried' | 'patient'): string[] | undefined {
    const [{ fn }] = calls;
    const isHurried = pace === 'hurried';
    if (this.#isTooSlow(fn)) return undefined;
    if (isHurried && (this.#hung.has(fn) || this.peakFuel !== undefined)) return undefined;
    const crossing = this.#crossing(fn, calls, pace);
    if (!this.#sandbox.machine.isPrepared(calls[0]) || this.#sandbox.hasRunOut(crossing) || this.#load())
      return undefined;
    const fuel = isHurried
      ? FUEL_TOGETHER
      : Math.min(
          FUEL_A_FUNCTION,
          calls.reduce((sum, call) => sum + fuelFor(call), 0),
        );
    const reply = this.#sandbox.enter(crossing, (machine) => machine.callEach(calls, fuel));
    this.#count(calls.reduce((sum, { size }) => sum + size, 0));
    const results =
      typeof reply === 'string' || Array.isArray(reply) ? readResults(reply, [calls.length]) : reply;
    if (Array.isArray(results)) return results;
    if (isRunaway(results)) this.#sandbox.loadedBy = undefined;
    return undefined;
  }

  sample(call: Call, count: number, round: number): Map<string, number> | Fault {
    this.effort += count / SAMPLES_AN_EFFORT;
    return this.#sampler.sample(call, count, round);
  }

  /** The numbers that `random` gives in a call, unless the call gives no result. */
  draws(call: Call): number[] | undefined {
    const results = this.#invoke(call, [1, '', '']);
    return Array.isArray(results)
      ? (JSON.parse(results[1]) as number[]).filter((_, at) => at % 2 === 1)
      : undefined;
  }

  observe(call: Call): Observation {
    const joined = this.#eachAlone.observe(call);
    if (joined) return joined;
    this.#sandbox.loadedBy = undefined;
    if (this.#load() === undefined) this.#send('watch');
    const outcome = this.call(call);
    const report = this.#loadFault ?? this.#send('report');
    this.#sandbox.loadedBy = undefined;
    return readObservation(outcome, report);
  }

  /** Makes a call on instrumented code. It gives nothing if the code has garbled the recording. */
  record(call: Call, plan: TracePlan): { outcome: Outcome; recording: Recording } | undefined {
    const outline = this.#reset((module) => module.code);
    this.#send('trace', [JSON.stringify(plan)]);
    const outcome = this.#send('load', [outline, this.#name]) === '' ? this.call(call) : undefined;
    const recording = readRecording(this.#send('recording'));
    this.#sandbox.loadedBy = undefined;
    return outcome && recording ? { outcome, recording } : undefined;
  }

  locate(call: Call, fault: Fault): Place | undefined {
    const isOwnFile = Object.values(this.program.modules).some(
      ({ file, syntaxError }) => file === fault.place?.file && syntaxError?.line === fault.place.line,
    );
    if (isOwnFile) return fault.place;
    const inStack = placeInStack(this.program, fault.stack ?? '');
    const isRunning = ['endless-loop', 'out-of-memory', 'timeout'].includes(fault.kind);
    if (inStack !== undefined || !isRunning) return inStack;
    // Every check of a function that the clock stopped has the same fault, and looking is slow.
    const key = fault.whileLoading ? '' : fault.kind === 'timeout' ? call.fn : call.fn + call.args;
    if (!this.#stuckLoops.has(key))
      this.#stuckLoops.set(key, this.#stuckLoop(partsOf(call).at(0) ?? call, fault.kind === 'timeout'));
    return this.#stuckLoops.get(key);
  }

  #stuckLoop(call: Call, isSlow: boolean): Place | undefined {
    const outline = this.#reset((module) => (module.origin === 'yours' ? countLoops(module) : module.code));
    const run = (machine: Machine): void => {
      const loaded = machine.send('load', [outline, this.#name], BASE_FUEL * FUEL_AFTER_HANG);
      if (loaded === '') machine.call(call, [], fuelFor(call) * FUEL_AFTER_HANG);
    };
    const counts = this.#sandbox.runBriefly(this.#crossing('loops', call), isSlow, run, COUNTS);
    this.#sandbox.loadedBy = undefined;
    return typeof counts === 'string' ? stuckLoop(this.program, counts) : undefined;
  }

  /** The largest share of its fuel that a function has used in all of its calls. */
  get totalFuel(): number {
    return Math.max(0, ...this.#fuelUsed.values()) / FUEL_A_FUNCTION;
  }

  #isTooSlow(fn: string): boolean {
    return (this.#fuelUsed.get(fn) ?? 0) > FUEL_A_FUNCTION;
  }

  #count(size: number): void {
    this.effort += 0.3 + size / SIZE_AN_EFFORT + this.#sandbox.machine.fuelUsed * 2;
  }

  #crossing(fn: string, ...what: unknown[]): Crossing {
    return { name: () => JSON.stringify([this.program, fn, what]), account: this.#accountOf?.(fn) };
  }

  #send(method: 'load' | 'watch' | 'report' | 'trace' | 'recording', args: string[] = []): string | Fault {
    return this.#sandbox.enter(this.#crossing(method), (machine) => machine.send(method, args, BASE_FUEL));
  }

  /** Empties the machine for this assembly, and gives the outline to load it with. */
  #reset(codeOf: (module: Module) => string): string {
    const { outline, scripts } = splitProgram(this.program);
    this.#sandbox.machine.reset((script) => {
      const module = scripts.get(script);
      return module === undefined ? 'undefined' : wrap(codeOf(module));
    });
    if (this.#hung.size > 0) this.#sandbox.machine.meter();
    this.#sandbox.loadedBy = this;
    return outline;
  }

  /** Makes sure that this assembly is loaded, or gives the reason why it cannot be. */
  #load(): Fault | undefined {
    if (this.#loadFault !== undefined || this.#sandbox.loadedBy === this) return this.#loadFault;
    const reply = this.#send('load', [this.#reset((module) => module.code), this.#name]);
    if (reply !== '')
      this.#loadFault = { ...(typeof reply === 'string' ? readFault(reply) : reply), whileLoading: true };
    return this.#loadFault;
  }

  #invoke(call: Call, request: CallOptions): string[] | Fault {
    if (this.#isTooSlow(call.fn)) return TOO_SLOW;
    const crossing = this.#crossing(call.fn, call, request);
    const blocked = this.#sandbox.hasRunOut(crossing) ? ({ kind: 'timeout' } as const) : this.#load();
    if (blocked !== undefined) return blocked;
    const fuel =
      fuelFor(call, request[0]) * Math.min(this.fuelShare, this.#hung.has(call.fn) ? FUEL_AFTER_HANG : 1);
    const reply = this.#sandbox.enter(crossing, (machine) => machine.call(call, request, fuel));
    this.#count(call.size * (request[0] ?? 1));
    if (this.peakFuel !== undefined)
      this.peakFuel = Math.max(this.peakFuel, this.#sandbox.machine.fuelUsed / fuel);

    const results = typeof reply === 'string' || Array.isArray(reply) ? readResults(reply, request) : reply;
    if (!Array.isArray(results) && isRunaway(results)) {
      this.#hung.add(call.fn);
      this.#sandbox.loadedBy = undefined;
    } else {
      this.#fuelUsed.set(
        call.fn,
        (this.#fuelUsed.get(call.fn) ?? 0) + this.#sandbox.machine.fuelUsed / (call.fuelFactor ?? 1),
      );
    }
    return results;
  }
}
