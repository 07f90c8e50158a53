import { seededRandom } from '@tilework/engine';
import type { Call, Fault } from '../checks/runner.ts';
import { DrawTree } from './draw-tree.ts';
import type { Request } from './realm/harness.ts';
import { GARBLED, readTrace } from './replies.ts';

/** Makes the calls that a request asks for, and gives each result as JSON. */
export type Invoke = (call: Call, request: Request) => string[] | Fault;

/** Results wait in the realm until their batch is done, so batches are kept small. */
const BATCH = 100;

/** Samples one assembly's random functions, with as few calls as it can. */
export class Sampler {
  readonly #invoke: Invoke;
  readonly #trees = new Map<Call, DrawTree>();

  constructor(invoke: Invoke) {
    this.#invoke = invoke;
  }

  sample(call: Call, count: number, round: number): Map<string, number> | Fault {
    const tree = this.#trees.get(call) ?? new DrawTree();
    this.#trees.set(call, tree);
    const random = seededRandom(`${call.seed}/${round}`);
    const counts = new Map<string, number>();
    // A traced call costs more than one in a batch, so tracing stops where the draws turn out to be too varied.
    for (let done = 0, declined = 0, isTracing = true; done < count;) {
      const stream = `${round}/${done}`;
      isTracing &&= declined <= done / 4;
      const known = isTracing ? tree.follow(random) : undefined;
      let results: string[] | Fault;
      if (typeof known === 'string') results = [known];
      else if (known === undefined) results = this.#invoke(call, [Math.min(BATCH, count - done), stream]);
      else {
        const reply = this.#invoke(call, [1, stream, known.join()]);
        if (!Array.isArray(reply)) return reply;
        const trace = readTrace(reply[1]);
        if (trace === undefined) return GARBLED;
        if (!tree.add({ result: reply[0], trace }, count / 2)) declined++;
        results = [reply[0]];
      }
      if (!Array.isArray(results)) return results;
      for (const result of results) counts.set(result, (counts.get(result) ?? 0) + 1);
      done += results.length;
    }
    return counts;
  }
}
