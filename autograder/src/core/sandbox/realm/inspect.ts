import { MAX_ITEMS } from '@tilework/engine/assembly/encode';

const { isArray } = Array;
const { values } = Object;

/**
 * A quick look at a result's lists and rows for what the binary form would drop or choke on: an item at an
 * index that a slip of arithmetic gives, or a huge length.
 */
export function hasStrayItems(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth > 3) return false;
  if (!isArray(value)) {
    const fields = values(value) as unknown[];
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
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
