import { type Context, createContext, runInContext } from 'node:vm';
import type { Fault } from '@tilework/engine/assembly/fault';
import { wrap } from '@tilework/engine/assembly/link';
import type { Module, Place, Program } from '@tilework/engine/assembly/program';
import { placeInStack } from '@tilework/engine/assembly/trace';
import type { Call, Observation, Outcome, Runner } from '../core/checks/runner.ts';
import { EachAlone } from '../core/sandbox/each-alone.ts';
import type { boot, CallOptions, Harness } from '../core/sandbox/realm/harness.ts';
import { PENDING } from '../core/sandbox/realm/driving.ts';
import { readFault, readObservation, readResults, splitProgram } from '../core/sandbox/replies.ts';
import { Sampler } from '../core/sandbox/sampler.ts';

/** Evaluates a module's wrapped code in the context, and gives its factory. */
export type Evaluate = (module: Module, script: string, context: Context) => unknown;

/** `kept` counts the calls that the harness has numbered. */
type Realm = {
  readonly context: Context;
  readonly harness: Harness;
  readonly loadFault?: Fault;
  kept: number;
};

const plainly: Evaluate = (module, script, context) =>
  runInContext(wrap(module.code), context, { filename: script });

/**
 * Runs a stage with the same harness as the sandbox, but on Node's own engine, where a debugger can follow it.
 * Nothing limits the code, so this is for your own work and never for someone else's.
 */
export class NativeRunner implements Runner {
  readonly #program: Program;
  readonly #sampler = new Sampler((call, request) => this.#invoke(call, request));
  readonly #eachAlone = new EachAlone((call) => this.observe(call));
  readonly #start: () => Realm;
  #realm: Realm;

  constructor(harnessCode: string, program: Program, name: string, evaluate: Evaluate = plainly) {
    const { outline, scripts } = splitProgram(program);
    this.#program = program;
    this.#start = () => {
      const context = createContext({}, { microtaskMode: 'afterEvaluate' });
      const start = runInContext(harnessCode, context, { filename: 'tilework:harness' }) as typeof boot;
      const harness = start((script) => evaluate(scripts.get(script) as Module, script, context) as never);
      const reply = harness.load(outline, name);
      return {
        context,
        harness,
        kept: 0,
        ...(reply !== '' && { loadFault: { ...readFault(reply), whileLoading: true } }),
      };
    };
    this.#realm = this.#start();
  }

  call(call: Call): Outcome {
    const joined = this.#eachAlone.observe(call);
    if (joined) return joined.outcome;
    const results = this.#invoke(call, []);
    return Array.isArray(results) ? results[0] : results;
  }

  callEach(calls: readonly Call[]): string[] | undefined {
    const { harness, loadFault, kept } = this.#realm;
    if (loadFault !== undefined) return undefined;
    for (const { fn, args, seed } of calls) harness.prepare(fn, args, seed, 1);
    this.#realm.kept += calls.length;
    const reply = harness.callEach(calls.map((_, index) => kept + index).join());
    const results = readResults(typeof reply === 'string' ? reply : harness.spell(), [calls.length]);
    return Array.isArray(results) ? results : undefined;
  }

  sample(call: Call, count: number, round: number): Map<string, number> | Fault {
    return this.#sampler.sample(call, count, round);
  }

  #invoke({ fn, args, seed }: Call, request: CallOptions): string[] | Fault {
    const { context, harness, loadFault } = this.#realm;
    if (loadFault !== undefined) return loadFault;
    let reply = harness.prepare(fn, args, seed)(...request);
    if (reply === PENDING) {
      // Evaluating anything lets the context's promises run.
      runInContext('', context);
      reply = harness.settled();
    }
    return readResults(typeof reply === 'string' ? reply : harness.spell(), request);
  }

  observe(call: Call): Observation {
    const joined = this.#eachAlone.observe(call);
    if (joined) return joined;
    this.#realm = this.#start();
    this.#realm.harness.watch();
    return readObservation(this.call(call), this.#realm.harness.report());
  }

  locate(_: Call, fault: Fault): Place | undefined {
    return fault.place ?? placeInStack(this.#program, fault.stack ?? '');
  }
}
