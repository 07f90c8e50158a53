/** The items under each of their keys. Keys and items keep the order in which they came. */
export function indexBy<T, K>(items: Iterable<T>, keysOf: (item: T) => Iterable<K>): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = index.get(key) ?? [];
      group.push(item);
      index.set(key, group);
    }
  }
  return index;
}

/** The items that share a key, for each key. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  return [...indexBy(items, (item) => [keyOf(item)]).values()];
}
