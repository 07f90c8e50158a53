import { isRecord } from '../../assembly/values.ts';
import { ELEMENTS, MARKS, type Notation, PIECES, TILES, writeBoard } from '../../src/text.ts';
import type { Board } from '../../src/types.ts';

/** Names any value in a few words. */
export function brief(value: unknown): string {
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  return isRecord(value) ? 'an object' : String(value);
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
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);

  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([key, item]) => {
    const text = valueText(item);
    if (isList) return text;
    return text.includes('\n') ? `${key}:\n${text.replace(/^/gm, '  ')}` : `${key}: ${text}`;
  });
  const line = isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  return line.length > 60 || line.includes('\n') ? parts.join('\n') : line;
}
