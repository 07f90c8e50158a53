// Only copies of data leave the sandbox. A test may still ask whether two parts are one object, so that is told apart.

const MAX_DEPTH = 6;

type Holder = Record<string, unknown>;

/** Where each object in a value is held, from the outside in. */
function placesIn(holder: Holder, depth = 0): [Holder, string][] {
  return Object.keys(holder).flatMap((key): [Holder, string][] =>
    typeof holder[key] === 'object' && holder[key] !== null && depth < MAX_DEPTH
      ? [[holder, key], ...placesIn(holder[key] as Holder, depth + 1)]
      : [],
  );
}

/** For each object in a call's arguments and result, the number of the first that is the very same. */
export function identitiesIn(call: { args: unknown[]; result: unknown }): string {
  const firsts = new Map<unknown, number>();
  return placesIn(call)
    .map(([holder, key], index) => firsts.get(holder[key]) ?? (firsts.set(holder[key], index), index))
    .join();
}

/** Makes those parts of a copied result one object again. The sandbox may lie, so only equal parts are joined. */
export function withIdentities(args: unknown[], result: unknown, identities: string): unknown {
  const call = { args, result };
  const places = placesIn(call);
  const [objects, firsts] = [places.map(([holder, key]) => holder[key]), identities.split(',').map(Number)];
  for (let index = placesIn({ args }).length; index < places.length; index++) {
    const [[holder, key], first] = [places[index], objects[firsts[index]]];
    if (first !== holder[key] && JSON.stringify(first) === JSON.stringify(holder[key])) holder[key] = first;
  }
  return call.result;
}
