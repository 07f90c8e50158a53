import { InputError } from '@tilework/engine/assembly/input';
import { someOf } from '../../core/words.ts';
import {
  checkWidth,
  cleanId,
  type CsvTable,
  parseCsv,
  readCsvFile,
  type Row as CsvRow,
  valueAt,
} from '../roster/csv.ts';
import { columnsLike, emailColumns, plainHeader } from '../roster/layout.ts';
import { ID_HEADERS } from '../roster/plain.ts';
import { type Person, personFinder, type TypedId } from './people.ts';

/** A table that says one thing of each student. */
export type TableKind = {
  /** The policy's setting that names the file. */
  readonly setting: string;
  /** What the column of values may be called, in order of preference. */
  readonly headers: readonly RegExp[];
  readonly example: string;
};

export type TableRow = {
  readonly ids: readonly TypedId[];
  readonly value: string;
  /** The file and the line, for messages. */
  readonly where: string;
};

/** What people and spreadsheets write in a cell that has no value. */
const NO_VALUE =
  /^[\p{P}\p{Sm}\s]*$|^#(ref|value|name|div\/0)[!?]$|^\W*(0|n\W*a|n\W*d|no|none|nil|null|nan|false|tb[acd]|solo|alone|single|individual|unassigned|ungrouped|unknown|missing|(no|not in (a|any)|without( a)?) (group|team|pair|partner)|keine?|aucune?|ningun[oa]|geen)\W*$/iu;

export function idColumnsOf(table: CsvTable): number[] {
  const named = [...ID_HEADERS, /^canvasuserid$/].flatMap((pattern) => columnsLike(table, pattern));
  const columns = [...new Set([...named, ...emailColumns(table)])];
  // As in the policy, "student" is an id. Beside other ids, it is the name.
  return columns.length > 0 ? columns : columnsLike(table, /^student$/);
}

/** The wanted rows of a table, each with its student's ids. */
export function studentRows(
  path: string,
  table: CsvTable,
  isWanted: (row: CsvRow) => boolean,
): (Omit<TableRow, 'value'> & { row: CsvRow })[] {
  const idColumns = idColumnsOf(table).map((at) => ({ at, header: plainHeader(valueAt(table.header, at)) }));
  return table.body.flatMap((row) => {
    const where = `${path}, line ${row.line}`;
    checkWidth(where, table.header, row);
    if (!isWanted(row)) return [];
    const ids = idColumns.map(({ at, header }) => ({ id: cleanId(where, valueAt(row, at)), header }));
    return [{ ids: ids.filter(({ id }) => id !== ''), row, where }];
  });
}

/** The rows that have a value. */
export function readStudentTable(path: string, { setting, headers, example }: TableKind): TableRow[] {
  function valueColumnsOf(table: CsvTable): number[] | undefined {
    const columns = headers.map((pattern) => columnsLike(table, pattern)).find(({ length }) => length > 0);
    return columns && idColumnsOf(table).length > 0 ? columns : undefined;
  }
  const { table, layout: columns } = parseCsv(
    path,
    readCsvFile(path, `"${setting}:" in the policy`),
    valueColumnsOf,
    () => `needs a column of ids and one of ${setting}. Give it a first row such as: ${example}`,
  );
  if (columns.length > 1) {
    const titles = columns.map((column) => `"${valueAt(table.header, column)}"`);
    throw new InputError(`${path} has several columns of ${setting}: ${someOf(titles)}. Keep one.`);
  }
  const hasValue = (row: CsvRow): boolean => !NO_VALUE.test(valueAt(row, columns[0]).normalize('NFKC'));
  return studentRows(path, table, hasValue).map(({ row, ...rest }) => ({
    ...rest,
    value: valueAt(row, columns[0]),
  }));
}

/** Each student's rows. A row that fits two students is an error, and one that fits nobody gets a warning. */
export function rowsByPerson<Row extends Omit<TableRow, 'value'>>(
  rows: readonly Row[],
  people: readonly Person[],
): { rowsOf: Map<Person, Row[]>; strangers: Row[]; warnings: string[] } {
  const find = personFinder(people);
  const rowsOf = new Map(people.map((person) => [person, [] as Row[]]));
  const strangers: Row[] = [];
  for (const row of rows) {
    const meant = find(row.ids);
    if (meant.length > 1) {
      throw new InputError(
        `${row.where} fits ${someOf(meant.map(({ id }) => id))}. Give its column of ids the header that the roster has for ` +
          "that kind of id, and check that the row's ids are one student's.",
      );
    }
    (meant.length === 1 ? rowsOf.get(meant[0])! : strangers).push(row);
  }
  if (strangers.length === 0) return { rowsOf, strangers, warnings: [] };
  const ids = someOf([...new Set(strangers.map((row) => row.ids.at(0)?.id ?? 'no id'))]);
  const warning = `${strangers[0].where}: the table names students who are not here: ${ids}. Fix the ids, or add --roster if they handed in nothing.`;
  return { rowsOf, strangers, warnings: [warning] };
}
