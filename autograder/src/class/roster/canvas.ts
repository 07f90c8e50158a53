import {
  type Assignment,
  columnsLike,
  type RosterLayout,
  nameColumns,
  pointsRow,
  type RosterTable,
} from './layout.ts';
import { looksNumeric } from './numbers.ts';
import { type Row, valueAt } from './sheet.ts';

const TITLE_AND_ID = /^(.*\S)\s*\((\d+)\)$/s;

/** In another language, the row of points is known by its place: above the students, with numbers and no id. */
function unnamedPointsRow({ body }: RosterTable, id: number | undefined): Row | undefined {
  const firstStudent = body.findIndex((row) => valueAt(row, id) !== '');
  return body
    .slice(0, Math.max(0, firstStudent))
    .find((row) => row.cells.some(({ value }) => looksNumeric(value)));
}

/** Canvas's gradebook export: `Student,ID,SIS User ID,SIS Login ID,Section,<Title> (<id>),...`. */
export function canvasLayout(table: RosterTable): RosterLayout | undefined {
  const [id] = columnsLike(table, /^id$/);
  const hasLogins = columnsLike(table, /^sisloginid$/).length > 0;
  const points = pointsRow(table) ?? (hasLogins ? unnamedPointsRow(table, id) : undefined);
  const titled = table.header.cells.flatMap(({ value }, column): Assignment[] => {
    const parts = TITLE_AND_ID.exec(value.normalize('NFKC'));
    const worth = points ? valueAt(points, column) : '';
    // A total for a grading period can end in a number too. Canvas marks it "(read only)" in any language.
    if (worth.startsWith('(')) return [];
    // A column that was added by hand has points and no id yet.
    if (parts === null && !looksNumeric(worth)) return [];
    return [{ column, otherNames: parts?.slice(1), points: () => worth }];
  });
  const idColumns = columnsLike(table, /^(sisuserid|sisloginid|integrationid)$/);
  const isCanvas = hasLogins || (points !== undefined && titled.some(({ otherNames }) => otherNames));
  if (id === undefined || !isCanvas) return undefined;

  const names = nameColumns(table);
  return {
    kind: 'canvas',
    // The rows for posting and points have no id.
    students: table.body.filter((row) => row !== points && valueAt(row, id) !== ''),
    platformId: (row) => valueAt(row, id),
    idColumns,
    isDummy: (row) => /^(Student, Test|Test Student)$/.test(names.map((at) => valueAt(row, at)).join(' ')),
    assignments: titled,
    likely: titled,
  };
}
