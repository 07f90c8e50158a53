// Student code may replace any built-in, so these are taken first, and the loops here use indexes only.
const { isArray } = Array;
const { keys } = Object;
const { stringify } = JSON;
const tagOf = Function.prototype.call.bind(Object.prototype.toString) as (value: unknown) => string; // eslint-disable-line @typescript-eslint/unbound-method

const MAX_DEPTH = 16;
export const MAX_ITEMS = 10_000;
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
