import {
  type Assignment,
  columnsLike,
  emailColumns,
  type RosterLayout,
  nameColumns,
  plainHeader,
  pointsRow,
  type RosterTable,
} from './layout.ts';
import { valueAt } from './sheet.ts';

/** In order of preference: the first names a student who handed in nothing. */
const ID_HEADERS = [
  /^(student|user|canvas|participant)?id$/,
  /^(sid|uid|(sis|org|orgdefined)(user)?id|id(number|no)|student(number|no)|matrikel(nummer|nr))$/,
  /^(user(name)?|(sis)?login(id)?|netid|github(user(name)?|login|id)?|(roster)?identifier)$/,
  /^(student)?e?mail(address|adresse)?$/,
];
const GRADE =
  /^(total|final)?(grade|score|points|marks?|note|nota|punkte|bewertung)((outof|max)?\d+(pts|points)?)?$/;
const MAXIMUM = /^(max(imum)?(points|grade|score|marks?)?|pointspossible|outof)$/;
const COMMENT = /^(feedback|(feedback)?comments?|kommentar|commentaires?)$/;
const NO_GRADE = /^(sections?|group|team|status|notes|remarks)$|maxpoints$|submission(time|id)$|latenesshms$/;
const SUMMARY = /^(total|average|mean|median):?$/i;
/** `Grade /50`, `Grade (out of 50)` or `Grade (50 pts)`. */
const POINTS_IN_HEADER = /(?:\/|out of|max:?)\s*([\d.,]+)\s*[)\]]?$|[([]([\d.,]+)\s*(?:pts|points)[)\]]$/i;

/** Gradescope gives each assignment a column such as `Homework 1 - Max Points`. */
function ownMaximum({ header }: RosterTable, column: number): number | undefined {
  const wanted = `${plainHeader(valueAt(header, column))}maxpoints`;
  const found = header.cells.findIndex(({ value }) => plainHeader(value) === wanted);
  return found === -1 ? undefined : found;
}

function assignmentAt(table: RosterTable, column: number): Assignment {
  const maximum = ownMaximum(table, column) ?? columnsLike(table, MAXIMUM).at(0);
  const row = pointsRow(table);
  const inHeader = POINTS_IN_HEADER.exec(valueAt(table.header, column).normalize('NFKC'));
  const forAll = (row && valueAt(row, column)) || (inHeader?.[1] ?? inHeader?.[2] ?? '');
  return { column, points: (student) => valueAt(student, maximum) || forAll };
}

/** Any table with a column of ids, Gradescope's exports among them. */
export function plainLayout(table: RosterTable): RosterLayout | undefined {
  const named = ID_HEADERS.flatMap((pattern) => columnsLike(table, pattern));
  if (named.length === 0) return undefined;
  const points = pointsRow(table);
  const students = table.body.filter((row) => row !== points);
  const idColumns = [...new Set([...named, ...emailColumns(table)])];

  const others = [MAXIMUM, COMMENT, NO_GRADE].flatMap((pattern) => columnsLike(table, pattern));
  const taken = [...idColumns, ...nameColumns(table), ...others];
  const assignments = table.header.cells.flatMap(({ value }, column) =>
    value === '' || taken.includes(column) ? [] : [assignmentAt(table, column)],
  );
  const signs: ((column: number) => boolean)[] = [
    (column) => ownMaximum(table, column) !== undefined,
    (column) => columnsLike(table, GRADE).includes(column),
    (column) => students.every((row) => /^(-|ex)?$/i.test(valueAt(row, column))),
  ];
  const likely = signs.map((sign) => assignments.filter(({ column }) => sign(column)));
  return {
    kind: 'plain',
    students,
    idColumns,
    isDummy: (row) => SUMMARY.test(valueAt(row, idColumns[0])),
    assignments,
    likely: likely.find((found) => found.length > 0) ?? [],
    commentColumn: columnsLike(table, COMMENT).at(0),
  };
}
