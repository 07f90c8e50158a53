import { seededRandom } from '@tilework/engine';
import type { Fault } from '@tilework/engine/assembly/fault';
import type { Call } from '../checks/runner.ts';
import { DrawTree } from './draw-tree.ts';
import type { CallOptions } from './realm/harness.ts';
import { GARBLED, readTrace } from './replies.ts';

/** Makes the calls that a request asks for, and gives each result as JSON. */
export type Invoke = (call: Call, request: CallOptions) => string[] | Fault;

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
    const counts = new Map<string, { times: number }>();
    let done = 0;
    const add = (result: string): void => {
      const known = counts.get(result);
      if (known === undefined) counts.set(result, { times: 1 });
      else known.times++;
      done++;
    };

    // A traced call costs more than one in a batch, so tracing stops where the draws turn out to be too varied.
    for (let declined = 0; done < count && declined <= done / 4;) {
      const found = tree.follow(random);
      if (typeof found === 'string') {
        add(found);
        continue;
      }
      const reply = this.#invoke(call, [1, `/${round}/${done}`, found.join()]);
      if (!Array.isArray(reply)) return reply;
      const trace = readTrace(reply[1]);
      if (trace === undefined) return GARBLED;
      if (!tree.add(trace, reply[0], count / 2)) declined++;
      add(reply[0]);
    }
    while (done < count) {
      const results = this.#invoke(call, [Math.min(BATCH, count - done), `/${round}/${done}`]);
      if (!Array.isArray(results)) return results;
      results.forEach(add);
    }
    return new Map([...counts].map(([result, { times }]) => [result, times]));
  }
}
