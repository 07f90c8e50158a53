/** `structuredClone`, which QuickJS lacks. As in a browser, a class's instance comes back as a plain object. */
export function clone<T>(original: T): T {
  const copies = new Map<unknown, unknown>();

  function copy(value: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') {
      throw new TypeError(`structuredClone cannot copy a ${typeof value}`);
    }
    if (typeof value !== 'object' || value === null) return value;
    return copies.get(value) ?? copyObject(value);
  }

  function remember<Made>(value: object, made: Made): Made {
    copies.set(value, made);
    return made;
  }

  function copyObject(value: object): unknown {
    if (value instanceof Map) {
      const map = remember(value, new Map());
      value.forEach((item, key) => map.set(copy(key), copy(item)));
      return map;
    }
    if (value instanceof Set) {
      const set = remember(value, new Set());
      value.forEach((item) => set.add(copy(item)));
      return set;
    }
    if (value instanceof Date) return remember(value, new Date(value.getTime()));
    if (value instanceof RegExp) return remember(value, new RegExp(value));
    if (value instanceof ArrayBuffer || ArrayBuffer.isView(value))
      return remember(value, (value as Uint8Array).slice(0));
    const made = remember(value, Array.isArray(value) ? new Array(value.length) : {}) as Record<
      string,
      unknown
    >;
    for (const key of Object.keys(value)) made[key] = copy((value as Record<string, unknown>)[key]);
    return made;
  }

  return copy(original) as T;
}
