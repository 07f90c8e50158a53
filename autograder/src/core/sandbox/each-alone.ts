import type { Call, Observation } from '../checks/runner.ts';

/** The calls that stand behind one whose argument was made by `eachAlone`. Any other call has none. */
export function partsOf(call: Call): Call[] {
  if (!call.args.startsWith('[{"$each":')) return [];
  const [{ $each: items }] = JSON.parse(call.args) as [{ $each: unknown[] }];
  return items.map((item) => ({ ...call, args: JSON.stringify([item]) }));
}

/** Makes those calls one by one, each on freshly loaded code, and each only once. */
export class EachAlone {
  readonly #observe: (call: Call) => Observation;
  readonly #seen = new Map<string, Observation>();

  constructor(observe: (call: Call) => Observation) {
    this.#observe = observe;
  }

  /** The first fault, or else the list of results. It gives nothing for an ordinary call. */
  observe(call: Call): Observation | undefined {
    const all: Observation[] = [];
    for (const part of partsOf(call)) {
      const seen = this.#seen.get(part.fn + part.args) ?? this.#observe(part);
      this.#seen.set(part.fn + part.args, seen);
      if (typeof seen.outcome !== 'string') return seen;
      all.push(seen);
    }
    return all.length === 0
      ? undefined
      : { ...all[0], outcome: `[${all.map(({ outcome }) => outcome as string).join()}]` };
  }
}
