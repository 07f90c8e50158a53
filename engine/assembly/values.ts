/** The way from a value to one of its parts. */
export type Path = readonly (string | number)[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, step) => (inner as Record<string, unknown> | null | undefined)?.[step], value);
}

/** A path as code: `tiles[0][2].face`. */
export function pathText(root: string, path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return (root + steps.join('')).replace(/^\./, '');
}

/** One way in which two values are not the same. `field` is set where one of them lacks that field. */
export type Mismatch = {
  readonly kind: 'value' | 'length' | 'missing-field' | 'extra-field';
  readonly path: Path;
  readonly expected: unknown;
  readonly actual: unknown;
  readonly field?: string;
};

/** Where two values differ, without regard to key order. Parts for which `isWhole` holds are not looked into. */
export function mismatches(
  expected: unknown,
  actual: unknown,
  isWhole: (part: unknown) => boolean = () => false,
  path: Path = [],
): Mismatch[] {
  if (expected === actual) return [];
  const here = { path, expected, actual };
  if (isWhole(expected) || isWhole(actual)) return [{ kind: 'value', ...here }];
  if (Array.isArray(expected) && Array.isArray(actual)) {
    const shared = expected.slice(0, actual.length);
    const inItems = shared.flatMap((item, index) =>
      mismatches(item, actual[index], isWhole, [...path, index]),
    );
    return expected.length === actual.length ? inItems : [{ kind: 'length', ...here }, ...inItems];
  }
  if (!isRecord(expected) || !isRecord(actual)) return [{ kind: 'value', ...here }];
  return Object.keys({ ...expected, ...actual }).flatMap((field): Mismatch[] => {
    if (!Object.hasOwn(actual, field)) return [{ kind: 'missing-field', ...here, field }];
    if (!Object.hasOwn(expected, field)) return [{ kind: 'extra-field', ...here, field }];
    return mismatches(expected[field], actual[field], isWhole, [...path, field]);
  });
}
