import { ELEMENTS, MARKS, type Notation, PIECES, TILES, writeBoard } from '../../src/text.ts';
import type { Board } from '../../src/types.ts';

/** The way into a value, such as `['tiles', 0, 2]`. */
export type Path = readonly PropertyKey[];

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

/** Such as `result.tiles[0][2]`. */
export function pathText(path: Path): string {
  return `result${path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')}`;
}

/** Names any value in a few words. */
export function brief(value: unknown): string {
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  return isObject(value) ? 'an object' : String(value);
}

/** The way to the first place where two plain values differ, or `undefined` if they are equal. */
export function firstDifference(a: unknown, b: unknown): Path | undefined {
  if (!isObject(a) || !isObject(b)) return a === b ? undefined : [];
  if (Array.isArray(a) && Array.isArray(b) && a.length !== b.length) return [];
  for (const key of Array.isArray(a) ? a.keys() : Object.keys(a)) {
    const inner = firstDifference(a[key], b[key]);
    if (inner !== undefined) return [key, ...inner];
  }
  return undefined;
}

function boardText(value: unknown): string | undefined {
  if (!Array.isArray(value) || value.length === 0 || !value.every(Array.isArray)) return undefined;
  const board = value as Board<unknown>;
  const notations: Notation<unknown>[] = [TILES, PIECES, ELEMENTS, MARKS];
  const fitting = notations.find(({ write }) => board.flat().every((item) => write(item) !== undefined));
  return fitting && writeBoard(board, fitting);
}

/** Writes a plain value for a reader, with its boards drawn. */
export function valueText(value: unknown): string {
  if (typeof value === 'function') return 'random';
  const board = boardText(value);
  if (board !== undefined) return board;
  if (!isObject(value)) return JSON.stringify(value);

  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([key, item]) => {
    const text = valueText(item);
    if (isList) return text;
    return text.includes('\n') ? `${key}:\n${text.replace(/^/gm, '  ')}` : `${key}: ${text}`;
  });
  const line = isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  return line.length > 60 || line.includes('\n') ? parts.join('\n') : line;
}
