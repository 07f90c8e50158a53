import { clip, isRecord } from '@tilework/engine/assembly/values';
import { isMatcher, type Matcher } from './declare/expected.ts';

/** What JSON cannot hold, in words. A list with an item under a key such as -1 keeps its other `items`. */
export type Odd = { readonly $odd: string; readonly items?: readonly unknown[] };

const MAX_INLINE = 400;

export function isOdd(value: unknown): value is Odd {
  return isRecord(value) && typeof value.$odd === 'string';
}

function inlineMatcher(matcher: Matcher): string {
  switch (matcher.$matcher) {
    case 'one-of':
      return `one of ${matcher.values.map(inline).join(', ')}`;
    case 'any-order':
      return matcher.items.length < 2 ? inline(matcher.items) : `${inline(matcher.items)} in any order`;
    case 'throws':
      return 'a thrown RangeError';
    case 'ignored':
      return '(not part of this check)';
    case 'judged':
      return matcher.description;
  }
}

/** A value on one line, as a student would type it. */
export function inline(value: unknown): string {
  if (isOdd(value)) return clip(value.$odd, MAX_INLINE);
  if (isMatcher(value)) return inlineMatcher(value);
  if (Array.isArray(value)) return clip(`[${value.slice(0, 150).map(inline).join(', ')}]`, MAX_INLINE);
  if (isRecord(value)) {
    const fields = Object.entries(value).map(([key, field]) => `${key}: ${inline(field)}`);
    return fields.length === 0 ? '{}' : clip(`{ ${fields.join(', ')} }`, MAX_INLINE);
  }
  return typeof value === 'string' ? `'${clip(value, 80)}'` : String(value);
}

/** JSON that does not depend on key order. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}
