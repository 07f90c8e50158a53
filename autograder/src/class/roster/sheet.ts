// A CSV library gives values and forgets how they were written. This reader keeps each cell's place in the
// text, so that a few cells can change while every other byte stays as the platform wrote it.
import { indexBy } from '../../core/groups.ts';
import type { Decoded } from './encoding.ts';

type SheetCell = {
  /** Without its quotes and the spaces around it. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
};

export type Row = { readonly line: number; readonly cells: readonly SheetCell[] };

export type Sheet = Decoded & {
  readonly delimiter: string;
  /** The rows that hold anything. */
  readonly rows: readonly Row[];
  /** The line of a quote that does not close where a cell ends. Nothing after it was read. */
  readonly brokenAt?: number;
};

/** `change` is given the cell's own text, unquoted, and must add only ASCII, which every encoding can hold. */
export type CellEdit = {
  readonly row: Row;
  readonly column: number;
  readonly change: (old: string) => string;
};

export const DELIMITERS = [',', ';', '\t', '|'];

/** A byte-order mark, also as Latin-1 shows it, and Excel's line that names the delimiter. */
const PREAMBLE = /^(\ufeff|\xef\xbb\xbf)*("?sep=.?"?[,;\t]*(?=[\r\n]))?/i;
const LINE_END = /\r\n|\r|\n/g;

function unquote(raw: string): string {
  const trimmed = raw.trim();
  return trimmed.startsWith('"') ? trimmed.slice(1, -1).replaceAll('""', '"') : raw;
}

export function parseSheet(decoded: Decoded, delimiter: string, maxRows = Infinity): Sheet {
  const { text, readable } = decoded;
  const cell = new RegExp(
    `( *"[^"]*(?:""[^"]*)*" *|(?! *")[^${delimiter}\\r\\n]*)([${delimiter}]|\\r\\n|\\r|\\n|$)`,
    'y',
  );
  const rows: Row[] = [];
  let cells: SheetCell[] = [];
  let line = 1;
  cell.lastIndex = PREAMBLE.exec(text)![0].length;
  while (rows.length < maxRows) {
    const match = cell.exec(text);
    if (match === null) return { ...decoded, delimiter, rows, brokenAt: line };
    const [, raw, ending] = match;
    cells.push({ value: readable(unquote(raw)).trim(), start: match.index, end: match.index + raw.length });
    if (ending === delimiter) continue;

    if (cells.some(({ value }) => value !== '')) rows.push({ line, cells });
    if (ending === '') break;
    line += text.slice(cells[0].start, cell.lastIndex).match(LINE_END)!.length;
    cells = [];
  }
  return { ...decoded, delimiter, rows };
}

/** A row that stops short has empty cells from there on, and so does a column that is not there. */
export function valueAt(row: Row, column: number | undefined): string {
  return column === undefined ? '' : (row.cells[column]?.value ?? '');
}

function editRow({ text, delimiter }: Sheet, row: Row, edits: readonly CellEdit[]): string {
  const raws = row.cells.map(({ start, end }) => text.slice(start, end));
  const allQuoted = raws.every((raw) => raw.startsWith('"'));
  for (const { column, change } of edits) {
    const raw = raws[column] ?? '';
    const value = change(unquote(raw));
    const quoted = allQuoted || /^ *"/.test(raw) || value.includes(delimiter) || /["\r\n]/.test(value);
    raws[column] = quoted ? `"${value.replaceAll('"', '""')}"` : value;
  }
  return raws.join(delimiter);
}

/** The file with these cells changed, and every other byte as it was. */
export function editSheet(sheet: Sheet, edits: readonly CellEdit[]): Buffer {
  const byRow = indexBy(edits, ({ row }) => [row]);
  let text = '';
  let copied = 0;
  for (const row of sheet.rows.filter((row) => byRow.has(row))) {
    text += sheet.text.slice(copied, row.cells[0].start) + editRow(sheet, row, byRow.get(row)!);
    copied = row.cells.at(-1)!.end;
  }
  return sheet.encode(text + sheet.text.slice(copied));
}
