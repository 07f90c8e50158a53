import { type Context, createContext, runInContext } from 'node:vm';
import { wrap } from '@tilework/engine/kit/assembly/link';
import type { Module, Place, Program } from '@tilework/engine/kit/assembly/program';
import { placeInStack } from '@tilework/engine/kit/assembly/trace';
import type { Call, Fault, Observation, Outcome, Runner } from '../checks/runner.ts';
import type { boot, Harness } from './realm/harness.ts';
import { readFault, readObservation, readOutcome, readSample, splitProgram } from './replies.ts';

/** Evaluates a module's wrapped code in the context, and gives its factory. */
export type Evaluate = (module: Module, script: string, context: Context) => unknown;

const plainly: Evaluate = (module, script, context) =>
  runInContext(wrap(module.code), context, { filename: script });

/**
 * Runs a stage with the same harness as the sandbox, but on Node's own engine, where a debugger can follow it.
 * Nothing limits the code, so this is for your own work and never for someone else's.
 */
export class NativeRunner implements Runner {
  readonly #program: Program;
  readonly #start: () => { harness: Harness; loadFault?: Fault };
  #realm: { harness: Harness; loadFault?: Fault };

  constructor(harnessCode: string, program: Program, name: string, evaluate: Evaluate = plainly) {
    const { outline, scripts } = splitProgram(program);
    this.#program = program;
    this.#start = () => {
      const context = createContext();
      const start = runInContext(harnessCode, context, { filename: 'tilework:harness' }) as typeof boot;
      const harness = start((script) => evaluate(scripts.get(script) as Module, script, context) as never);
      const reply = harness.load(outline, name);
      return { harness, ...(reply !== '' && { loadFault: { ...readFault(reply), whileLoading: true } }) };
    };
    this.#realm = this.#start();
  }

  call({ fn, args, seed }: Call): Outcome {
    return this.#realm.loadFault ?? readOutcome(this.#realm.harness.prepare(fn, args, seed)());
  }

  sample({ fn, args, seed }: Call, count: number, round: number): Map<string, number> | Fault {
    return (
      this.#realm.loadFault ?? readSample(this.#realm.harness.prepare(fn, args, seed)(count, round), count)
    );
  }

  observe(call: Call): Observation {
    this.#realm = this.#start();
    this.#realm.harness.watch();
    return readObservation(this.call(call), this.#realm.harness.report());
  }

  locate(_: Call, fault: Fault): Place | undefined {
    return fault.place ?? placeInStack(this.#program, fault.stack ?? '');
  }
}
