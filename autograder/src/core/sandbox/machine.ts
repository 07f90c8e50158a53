import releaseSync from '@jitl/quickjs-wasmfile-release-sync';
import type { Fault } from '@tilework/engine/assembly/fault';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import type { Call } from '../checks/runner.ts';
import { readBinaryList } from './binary.ts';
import { FUEL_BETWEEN_ASKING, PENDING } from './realm/driving.ts';
import type { CallOptions, Harness } from './realm/harness.ts';
import { takeSnapshot } from './snapshot.ts';

/** QuickJS's own memory limit does not hold, but the size of its WebAssembly memory does. */
const MEMORY_BYTES = 48 * 1024 * 1024;
/** About 1,500 plain calls deep. Much more would overflow the stack of the host first. */
const STACK_BYTES = 256 * 1024;

/** Metering slows all code by a tenth, so it starts only when a call has used this much fuel. Few right ones do. */
const FUEL_BEFORE_METERING = 3;

/** One QuickJS instance with the harness in it. It has no I/O, and only copies of data cross into or out of it. */
export class Machine {
  /** The fuel that the last call used. One unit is 10,000 jumps and calls, on every computer. */
  fuelUsed = 0;
  #fuel = Infinity;
  #isMetered = false;
  #test: Call['test'];
  #scripts: (script: string) => string = () => '';
  readonly #context: QuickJSContext;
  readonly #harness: Record<keyof Harness, QuickJSHandle>;
  readonly #prepared = new Map<Call, { readonly handle: QuickJSHandle; readonly number: number }>();
  readonly #restore: () => void;

  /** `calls` are readied once, so that their arguments need not cross again for each student. */
  static async start(harnessCode: string, calls: readonly Call[]): Promise<Machine> {
    const pages = MEMORY_BYTES / 65536;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const variant = newVariant(releaseSync, { wasmMemory });
    const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime({
      maxStackSizeBytes: STACK_BYTES,
    });
    return new Machine(runtime.newContext(), wasmMemory, harnessCode, calls);
  }

  private constructor(
    context: QuickJSContext,
    memory: WebAssembly.Memory,
    code: string,
    calls: readonly Call[],
  ) {
    this.#context = context;
    context.runtime.setInterruptHandler(() => {
      if (++this.fuelUsed === FUEL_BEFORE_METERING && this.#fuel !== Infinity) this.meter();
      return this.fuelUsed > this.#fuel || (this.fuelUsed % FUEL_BETWEEN_ASKING === 0 && this.#isStuck());
    });
    const evaluate = context.newFunction('evaluate', (handle) => {
      const script = context.getString(handle);
      return context.evalCode(this.#scripts(script), script, { type: 'global' });
    });
    const test = context.newObject();
    const draw = (index: QuickJSHandle, n: QuickJSHandle): QuickJSHandle =>
      context.newNumber(this.#test?.draw(context.getNumber(index), context.getNumber(n)) ?? 0);
    const identify = (text: QuickJSHandle): void => void this.#test?.identify(context.getString(text));
    context.setProp(test, 'draw', context.newFunction('draw', draw));
    context.setProp(test, 'identify', context.newFunction('identify', identify));
    const boot = context.evalCode(code, 'harness', { type: 'global' }).unwrap();
    const harness = context.callFunction(boot, context.undefined, evaluate, test).unwrap();
    const method = (name: keyof Harness): QuickJSHandle => context.getProp(harness, name);
    this.#harness = {
      meter: method('meter'),
      isStuck: method('isStuck'),
      load: method('load'),
      prepare: method('prepare'),
      callEach: method('callEach'),
      settled: method('settled'),
      watch: method('watch'),
      report: method('report'),
      spell: method('spell'),
      trace: method('trace'),
      recording: method('recording'),
    };
    for (const call of new Set(calls)) {
      const prepared = this.#enter(this.#harness.prepare, [call.fn, call.args, call.seed, 1], Infinity);
      if ('kind' in prepared)
        throw new Error(`the sandbox cannot hold a case of ${call.fn}: ${prepared.kind}`);
      this.#prepared.set(call, { handle: prepared, number: this.#prepared.size });
    }
    this.#restore = takeSnapshot(memory);
  }

  /** Forgets all student code and all that it did. `scripts` gives the code that will be asked for next. */
  reset(scripts: (script: string) => string): void {
    this.#restore();
    [this.fuelUsed, this.#fuel] = [0, Infinity];
    this.#scripts = scripts;
    this.#isMetered = false;
  }

  /** Makes work on long lists cost fuel, until the next reset. */
  meter(): void {
    if (this.#isMetered) return;
    this.#isMetered = true;
    this.#context.callFunction(this.#harness.meter, this.#context.undefined).dispose();
  }

  #isStuck(): boolean {
    if (this.#fuel === Infinity) return false;
    const reply = this.#context.callFunction(this.#harness.isStuck, this.#context.undefined);
    return !reply.error && this.#text(reply.value) !== '';
  }

  send(
    method: Exclude<keyof Harness, 'meter' | 'isStuck' | 'prepare' | 'callEach'>,
    args: readonly string[],
    fuel: number,
  ): string | Fault {
    return this.#text(this.#enter(this.#harness[method], args, fuel));
  }

  /** Gives each result as JSON, or the harness's reply as text. */
  call(call: Call, request: CallOptions, fuel: number): string[] | string | Fault {
    this.#test = call.test;
    const known = this.#prepared.get(call)?.handle;
    const prepared = known ?? this.#enter(this.#harness.prepare, [call.fn, call.args, call.seed], fuel);
    if ('kind' in prepared) return prepared;
    const reply = this.#enter(prepared, request, fuel);
    if (known === undefined) prepared.dispose();
    const results = this.#results(reply, fuel);
    if (results !== PENDING) return results;
    const { fuelUsed } = this;
    const settled = this.send('settled', [], fuel);
    this.fuelUsed += fuelUsed;
    return settled;
  }

  /** Whether a call was among those that the machine started with. */
  isPrepared(call: Call): boolean {
    return this.#prepared.has(call);
  }

  /** The same as `call`, for several prepared calls in a row. */
  callEach(calls: readonly Call[], fuel: number): string[] | string | Fault {
    const numbers = calls.map((call) => this.#prepared.get(call)?.number).join();
    return this.#results(this.#enter(this.#harness.callEach, [numbers], fuel), fuel);
  }

  #results(reply: QuickJSHandle | Fault, fuel: number): string[] | string | Fault {
    if ('kind' in reply || this.#context.typeof(reply) === 'string') return this.#text(reply);
    return reply.consume((list) => this.#readList(list)) ?? this.send('spell', [], fuel);
  }

  #readList(list: QuickJSHandle): string[] | undefined {
    return this.#context.encodeBinaryJSON(list).consume((binary) => {
      if (this.#context.typeof(binary) !== 'object') return undefined;
      try {
        return this.#context.getArrayBuffer(binary).consume(({ value }) => readBinaryList(value));
      } catch (error) {
        if (/get ArrayBuffer/.test((error as Error).message)) return undefined;
        throw error;
      }
    });
  }

  /** Evaluates an expression of the grader's own, after student code has been stopped. */
  evaluate(expression: string): string | Fault {
    [this.fuelUsed, this.#fuel] = [0, 10];
    const result = this.#context.evalCode(expression, 'grader', { type: 'global' });
    return result.error ? { kind: 'threw' } : this.#text(result.value);
  }

  #text(reply: QuickJSHandle | Fault): string | Fault {
    if ('kind' in reply) return reply;
    const text = this.#context.getString(reply);
    reply.dispose();
    return text;
  }

  #enter(
    target: QuickJSHandle,
    args: readonly (string | number | undefined)[],
    fuel: number,
  ): QuickJSHandle | Fault {
    const context = this.#context;
    [this.fuelUsed, this.#fuel] = [0, fuel];
    const handles = args.map((arg) =>
      typeof arg === 'number' ? context.newNumber(arg) : context.newString(arg ?? ''),
    );
    const result = context.callFunction(target, context.undefined, handles);
    for (const handle of handles) handle.dispose();
    // A browser would run what the code's promises have queued before it went on with the game.
    while (this.fuelUsed <= fuel && context.runtime.hasPendingJob())
      context.runtime.executePendingJobs(1).dispose();
    // A promise swallows the interrupt, so a call that ran out of fuel may still have returned.
    if (this.fuelUsed > fuel) return { kind: 'endless-loop' };
    if (!result.error) return result.value;
    // The harness catches what student code throws, so it was the harness that could not go on.
    const isNull = context.sameValue(result.error, context.null);
    return isNull
      ? { kind: 'out-of-memory' }
      : { kind: 'threw', message: 'the grader could not read the outcome' };
  }
}
