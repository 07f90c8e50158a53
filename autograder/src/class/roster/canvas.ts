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

/** The titles of Canvas's own totals. */
const RESERVED = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;
const TITLE_AND_ID = /^(.*\S)\s*\((\d+)\)$/s;

/** In another language, the row of points is known by its place: above the students, with numbers and no id. */
function unnamedPointsRow({ body }: RosterTable, hasId: (row: Row) => boolean): Row | undefined {
  const firstStudent = body.findIndex(hasId);
  return body
    .slice(0, Math.max(0, firstStudent))
    .find((row) => row.cells.some(({ value }) => looksNumeric(value)));
}

function warningsFor(title: string, hasOthers: boolean): string[] {
  const warnings = [
    RESERVED.test(title) &&
      `Canvas's import drops a column with a title such as "${title}". Rename the assignment, and export again.`,
    hasOthers &&
      "Canvas's import sets every assignment in the file, so it undoes any grade that has changed since this export. " +
        "Use a new export, or delete the other assignments' columns from the filled copy.",
  ];
  return warnings.filter((warning) => warning !== false);
}

/** Canvas's gradebook export: `Student,ID,SIS User ID,SIS Login ID,Section,<Title> (<id>),...`. */
export function canvasLayout(table: RosterTable): RosterLayout | undefined {
  const [id] = columnsLike(table, /^id$/);
  const hasLogins = columnsLike(table, /^sisloginid$/).length > 0;
  const idColumns = columnsLike(table, /^(sisuserid|sisloginid|integrationid)$/);
  const hasId = (row: Row): boolean => [id, ...idColumns].some((column) => valueAt(row, column) !== '');
  const points = pointsRow(table) ?? (hasLogins ? unnamedPointsRow(table, hasId) : undefined);
  const titled = table.header.cells.flatMap(({ value }, column): Assignment[] => {
    const parts = TITLE_AND_ID.exec(value.normalize('NFKC'));
    const worth = points ? valueAt(points, column) : '';
    // A total for a grading period can end in a number too. Canvas marks it "(read only)" in any language.
    if (worth.startsWith('(')) return [];
    // A column that was added by hand has points and no id yet.
    if (parts === null && !looksNumeric(worth)) return [];
    return [{ column, otherNames: parts?.slice(1), points: () => worth }];
  });
  const isCanvas = hasLogins || (points !== undefined && titled.some(({ otherNames }) => otherNames));
  if (id === undefined || !isCanvas) return undefined;

  const names = nameColumns(table);
  return {
    kind: 'canvas',
    // The rows for posting and points have no id.
    students: table.body.filter((row) => row !== points && hasId(row)),
    platformId: (row) => valueAt(row, id),
    idColumns,
    isDummy: (row) => /^(Student, Test|Test Student)$/.test(names.map((at) => valueAt(row, at)).join(' ')),
    warnings: (column) => warningsFor(valueAt(table.header, column), titled.length > 1),
    assignments: titled,
    likely: titled,
  };
}
