import { constants, type Context, createContext, runInContext } from 'node:vm';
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

const plainly: Evaluate = (module, script, context) =>
  runInContext(wrap(module.code), context, { filename: script });

/** A set of globals on Node's own engine, with the sandbox's harness in it. It holds one program at a time. */
export class NativeRealm {
  readonly harness: Harness;
  readonly context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
  /** The calls that the harness has readied, with its number for each. */
  readonly #prepared = new Map<
    Call,
    { readonly run: ReturnType<Harness['prepare']>; readonly number: number }
  >();
  #scripts = new Map<string, Module>();
  #test: Call['test'];

  constructor(harnessCode: string, evaluate: Evaluate = plainly) {
    const start = runInContext(harnessCode, this.context, { filename: 'tilework:harness' }) as typeof boot;
    this.harness = start((script) => evaluate(this.#scripts.get(script)!, script, this.context) as never, {
      draw: (index, n) => this.#test?.draw(index, n) ?? 0,
      identify: (identities) => this.#test?.identify(identities),
    });
  }

  /** Loads a program's files afresh, and gives the fault if that fails. */
  load({ outline, scripts }: ReturnType<typeof splitProgram>, name: string): Fault | undefined {
    this.#scripts = scripts;
    const reply = this.harness.load(outline, name);
    return reply === '' ? undefined : { ...readFault(reply), whileLoading: true };
  }

  prepare(call: Call): { readonly run: ReturnType<Harness['prepare']>; readonly number: number } {
    this.#test = call.test;
    if (!this.#prepared.has(call)) {
      const run = this.harness.prepare(call.fn, call.args, call.seed, 1);
      this.#prepared.set(call, { run, number: this.#prepared.size });
    }
    return this.#prepared.get(call)!;
  }
}

/**
 * Runs a stage on Node's own engine, which is quicker than the sandbox and which a debugger can follow.
 * Nothing limits the code, so this is for your own work and the course's, and never for a submission.
 */
export class NativeRunner implements Runner {
  readonly #realm: NativeRealm;
  readonly #program: Program;
  readonly #sampler = new Sampler((call, request) => this.#invoke(call, request));
  readonly #eachAlone = new EachAlone((call) => this.observe(call));
  readonly #load: () => Fault | undefined;
  #loadFault: Fault | undefined;

  constructor(realm: NativeRealm, program: Program, name: string) {
    const parts = splitProgram(program);
    this.#realm = realm;
    this.#program = program;
    this.#load = () => realm.load(parts, name);
    this.#loadFault = this.#load();
  }

  call(call: Call): Outcome {
    const joined = this.#eachAlone.observe(call);
    if (joined) return joined.outcome;
    const results = this.#invoke(call, []);
    return Array.isArray(results) ? results[0] : results;
  }

  callEach(calls: readonly Call[]): string[] | undefined {
    if (this.#loadFault !== undefined) return undefined;
    const { harness } = this.#realm;
    const reply = harness.callEach(calls.map((call) => this.#realm.prepare(call).number).join());
    const results = readResults(typeof reply === 'string' ? reply : harness.spell(), [calls.length]);
    return Array.isArray(results) ? results : undefined;
  }

  sample(call: Call, count: number, round: number): Map<string, number> | Fault {
    return this.#sampler.sample(call, count, round);
  }

  observe(call: Call): Observation {
    const joined = this.#eachAlone.observe(call);
    if (joined) return joined;
    this.#loadFault = this.#load();
    this.#realm.harness.watch();
    const seen = readObservation(this.call(call), this.#realm.harness.report());
    this.#loadFault = this.#load();
    return seen;
  }

  locate(_: Call, fault: Fault): Place | undefined {
    return fault.place ?? placeInStack(this.#program, fault.stack ?? '');
  }

  #invoke(call: Call, request: CallOptions): string[] | Fault {
    if (this.#loadFault !== undefined) return this.#loadFault;
    const { context, harness } = this.#realm;
    let reply = this.#realm.prepare(call).run(...request);
    if (reply === PENDING) {
      // Evaluating anything lets the context's promises run.
      runInContext('', context);
      reply = harness.settled();
    }
    return readResults(typeof reply === 'string' ? reply : harness.spell(), request);
  }
}
