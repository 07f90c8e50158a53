import { isRecord, type Mismatch, mismatches, type Path, valueAt } from '@tilework/engine/assembly/values';
import { isMatcher, type Matcher } from './declare/expected.ts';
import { inline, isOdd } from './values.ts';

export type Difference = {
  readonly path: Path;
  /** Follows the name of the place: "is 3, but should be 4". */
  readonly text: string;
  /** Set when the value is one that no board should hold, such as `undefined`. */
  readonly odd?: string;
};

function mismatch(expected: unknown, actual: unknown, path: Path): Difference[] {
  const text = `is ${inline(actual)}, but should be ${inline(expected)}`;
  return [{ path, text, ...(isOdd(actual) && { odd: actual.$odd }) }];
}

function inAnyOrder(expected: readonly unknown[], actual: unknown, path: Path): Difference[] {
  if (!Array.isArray(actual)) return mismatch(expected, actual, path);
  const lacking = [...expected];
  const extra: Difference[] = [];
  actual.forEach((item, index) => {
    const found = lacking.findIndex((wanted) => matches(wanted, item));
    if (found >= 0) lacking.splice(found, 1);
    else if (isOdd(item)) extra.push({ path: [...path, index], text: `is ${item.$odd}`, odd: item.$odd });
    else extra.push({ path: [...path, index], text: `is ${inline(item)}, which is one too many` });
  });
  return [...lacking.map((item) => ({ path, text: `lacks ${inline(item)}` })), ...extra];
}

function againstMatcher(matcher: Matcher, actual: unknown, path: Path): Difference[] {
  switch (matcher.$matcher) {
    case 'one-of':
      return matcher.values.includes(actual) ? [] : mismatch(matcher, actual, path);
    case 'any-order':
      return inAnyOrder(matcher.items, actual, path);
    case 'throws':
      return mismatch(matcher, actual, path);
    case 'ignored':
      return [];
    case 'judged': {
      const inShape = differences(matcher.shape, actual, path);
      const problem = inShape.length === 0 ? matcher.problem(actual as never) : null;
      return problem === null ? inShape : [{ path, text: `is not ${matcher.description}: ${problem}` }];
    }
  }
}

function worded({ kind, path, expected, actual, field = '' }: Mismatch): Difference[] {
  switch (kind) {
    case 'value':
      return isMatcher(expected) && !isOdd(actual)
        ? againstMatcher(expected, actual, path)
        : mismatch(expected, actual, path);
    case 'length': {
      const [wanted, given] = [expected, actual] as unknown[][];
      const spare = given.slice(wanted.length).find(isOdd);
      const text = `has length ${given.length}, but should have length ${wanted.length}`;
      return [{ path, text, ...(spare && { odd: spare.$odd }) }];
    }
    case 'missing-field':
      return [{ path, text: `has no field "${field}"` }];
    case 'extra-field': {
      const extra = valueAt(actual, [field]);
      const isUnset = isOdd(extra) && extra.$odd === 'undefined';
      return isUnset ? [] : [{ path, text: `has an extra field ${inline(field)}` }];
    }
  }
}

/** Every way in which a result differs from what is expected, in words. */
export function differences(expected: unknown, actual: unknown, path: Path = []): Difference[] {
  return mismatches(expected, actual, (part) => isMatcher(part) || isOdd(part), path).flatMap(worded);
}

/** The same judgement, without the cost of putting it into words. */
export function matches(expected: unknown, actual: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return expected === actual;
  if (Array.isArray(expected)) {
    const isList = Array.isArray(actual) && actual.length === expected.length;
    return isList && expected.every((item, index) => matches(item, actual[index]));
  }
  if (isMatcher(expected)) {
    if (expected.$matcher === 'one-of') return expected.values.includes(actual);
    if (expected.$matcher !== 'judged') return differences(expected, actual).length === 0;
    return matches(expected.shape, actual) && expected.problem(actual as never) === null;
  }
  if (!isRecord(actual)) return false;
  const fields = Object.entries(expected);
  if (!fields.every(([key, value]) => matches(value, actual[key]))) return false;
  return Object.keys(actual).length === fields.length || differences(expected, actual).length === 0;
}
