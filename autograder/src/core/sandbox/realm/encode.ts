// Student code may replace any built-in, so these are taken first, and the loops here use indexes only.
const { isArray } = Array;
const { keys } = Object;
const { stringify } = JSON;
const tagOf = Function.prototype.call.bind(Object.prototype.toString) as (value: unknown) => string; // eslint-disable-line @typescript-eslint/unbound-method

const MAX_DEPTH = 16;
const MAX_ITEMS = 10_000;
const MAX_TEXT = 200_000;

function odd(words: string, items?: string): string {
  return `{"$odd":${stringify(words)}${items === undefined ? '' : `,"items":${items}`}}`;
}

type Ancestors = { value: object; parent: Ancestors | undefined; depth: number };

function taggedList(list: readonly unknown[], ancestors: Ancestors): string {
  if (list.length > MAX_ITEMS) return odd(`a list of ${list.length} items`);
  let text = '';
  let filled = 0;
  for (let index = 0; index < list.length; index++) {
    if (index in list) filled++;
    text += (index > 0 ? ',' : '') + (index in list ? tagged(list[index], ancestors) : odd('a hole'));
  }
  const own = keys(list);
  return own.length > filled ? odd(`a list with an item at [${own[filled]}]`, `[${text}]`) : `[${text}]`;
}

/** JSON in which `{ "$odd": … }` stands for whatever JSON would hide. */
function tagged(value: unknown, parent?: Ancestors): string {
  if (typeof value === 'number') return value - value === 0 ? stringify(value) : odd(`${value}`);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return stringify(value);
  if (typeof value !== 'object') return odd(value === undefined ? 'undefined' : `a ${typeof value}`);

  for (let above = parent; above !== undefined; above = above.parent) {
    if (above.value === value) return odd('something that contains itself');
  }
  const ancestors = { value, parent, depth: (parent?.depth ?? 0) + 1 };
  if (ancestors.depth > MAX_DEPTH) return odd('something nested too deeply');
  if (isArray(value)) return taggedList(value, ancestors);
  const tag = tagOf(value);
  if (tag !== '[object Object]') return odd(`a ${tag.slice('[object '.length, -1)}`);
  const names = keys(value);
  let text = '';
  for (let index = 0; index < names.length; index++) {
    const field = (value as Record<string, unknown>)[names[index]];
    text += `${index > 0 ? ',' : ''}${stringify(names[index])}:${tagged(field, ancestors)}`;
  }
  return `{${text}}`;
}

/** A value as JSON that hides nothing: not `undefined`, `NaN`, a hole, nor a write to `row[-1]`. */
export function encode(value: unknown): string {
  const text = tagged(value);
  return text.length > MAX_TEXT ? odd('far too large') : text;
}

/**
 * A quick look at a result's lists and rows for what the binary form would drop or choke on: an item at an
 * index that a slip of arithmetic gives, or a huge length.
 */
export function hasStrayItems(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth > 3) return false;
  if (!isArray(value)) {
    for (const key in value) {
      const field = (value as Record<string, unknown>)[key];
      if (typeof field === 'object' && hasStrayItems(field, depth + 1)) return true;
    }
    return false;
  }
  const rows = isArray(value[0]) ? value.length : 0;
  for (let index = -1; index < rows; index++) {
    const list: unknown = index < 0 ? value : value[index];
    if (!isArray(list)) continue;
    if (list.length > MAX_ITEMS || '-1' in list || '-2' in list || 'NaN' in list || 'undefined' in list)
      return true;
  }
  return false;
}

/** Whether one array serves as several rows, anywhere in a value. */
export function sharesRows(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth > 3) return false;
  const parts = Object.values(value).slice(0, 100);
  const rows = parts.filter(isArray);
  return new Set(rows).size < rows.length || parts.some((part) => sharesRows(part, depth + 1));
}
